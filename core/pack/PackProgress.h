#pragma once

#include <QString>

#include <map>
#include <set>

namespace raymaze {

/// What a player has done in packs and in mazes from files. It only ever grows.
struct PackProgress {
    /// What a list of records needs, also when the maze or the board is no longer at hand.
    struct Finished {
        QString name;
        /// Of a maze that has a par, and else 0.
        int routeSteps = 0;

        bool operator==(const Finished&) const = default;
    };

    /// By contentKey().
    std::map<QString, Finished> finished;
    /// The picturesKey() of each pack whose pictures the player has agreed to see.
    std::set<QString> agreedPictures;

    /// Where both have an item, this one's name for it stays.
    void merge(const PackProgress& other)
    {
        finished.insert(other.finished.begin(), other.finished.end());
        agreedPictures.insert(other.agreedPictures.begin(), other.agreedPictures.end());
    }

    bool operator==(const PackProgress&) const = default;
};

} // namespace raymaze
