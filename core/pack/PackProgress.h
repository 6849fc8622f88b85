#pragma once

#include <QString>

#include <algorithm>
#include <map>
#include <set>

namespace raymaze {

/// What a player has done in packs and in mazes from files. It only ever grows.
struct PackProgress {
    /// What a list of records needs, also when the maze or the board is no longer at hand.
    struct Finished {
        QString name;
        /// Par::basisOf() a maze. It is 0 for a board, and where a file does not say.
        int parBasis = 0;

        bool operator==(const Finished&) const = default;
    };

    /// By contentKey().
    std::map<QString, Finished> finished;
    /// The picturesKey() of each pack whose pictures the player has agreed to see.
    std::set<QString> agreedPictures;

    /// Where both have an item, this one's name for it stays.
    void merge(const PackProgress& other)
    {
        for (const auto& [key, item] : other.finished) {
            Finished& kept = finished.try_emplace(key, item).first->second;
            kept.parBasis = std::max(kept.parBasis, item.parBasis);
        }
        agreedPictures.insert(other.agreedPictures.begin(), other.agreedPictures.end());
    }

    bool operator==(const PackProgress&) const = default;
};

} // namespace raymaze
