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
/// Gives two boards the same key if they play alike, however their rules are written. The key is
/// empty if the board lacks its start or goal, or its rules have a mistake.
QString contentKey(const BoardDefinition& definition);
/// Returns an empty key for unreadable content.
QString contentKey(const ItemContent& content);
/// Returns each item's contentKey(). To keep the keys unique, the second item with the same content
/// gets "-2" added, and so on.
QStringList itemKeys(const Pack& pack);
/// Checks that a text has the form of an item's key.
bool isItemKey(const QString& text);
QString picturesKey(const Pack& pack);
QString keyOfBytes(const QByteArray& bytes);

/// What a player has done in packs and in mazes from files. It only ever grows.
struct PackProgress {
    /// What the list of records shows of an item, even when the item is no longer at hand.
    struct Finished {
        QString name;
        /// The maze's Par::basisOf(). It is 0 for a board, and if the file does not say.
        int parBasis = 0;

        bool operator==(const Finished&) const = default;
    };

    /// The finished items, by contentKey().
    std::map<QString, Finished> finished;
    /// The picturesKey() of each pack whose pictures the player has agreed to see.
    std::set<QString> agreedPictures;

    /// Adds the other's progress. An item that both have keeps the name that it has here.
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
