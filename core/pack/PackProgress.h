#pragma once

#include "core/pack/Pack.h"

#include <QString>

#include <algorithm>
#include <map>
#include <set>

namespace raymaze {

// Records and progress are stored under these keys, so they must never change. A key covers what
// the player has to do, and no name, text or place.

QString contentKey(const Maze& maze);
/// Two boards have the same key if they play alike, however their rules are written. Empty if the
/// board lacks its start or goal, or its rules have a mistake.
QString contentKey(const BoardDefinition& definition);
/// Empty for what could not be read.
QString contentKey(const ItemContent& content);
/// For each item, its contentKey(). Two items are two items, so the second that has the same
/// content gets "-2" after its key, and so on.
QStringList itemKeys(const Pack& pack);
/// Whether a text has the form of such a key.
bool isItemKey(const QString& text);
QString picturesKey(const Pack& pack);
QString keyOfBytes(const QByteArray& bytes);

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
