#pragma once

#include "core/pack/Consent.h"
#include "core/pack/Pack.h"

#include <QString>

#include <algorithm>
#include <map>
#include <set>

namespace raymaze {

// Records and progress are stored under these keys, so they must never change. A key covers what
// the player has to do, and no name, text, prop, picture or treasure.

QString contentKey(const Maze& maze);
/// Gives two boards the same key if they play alike, however their rules are written. The key is
/// empty if the board lacks its start or goal, or its rules have a mistake.
QString contentKey(const BoardDefinition& definition);
/// Returns an empty key for unreadable content.
QString contentKey(const ItemContent& content);
/// Returns each item's contentKey(). To keep the keys unique, the second item with the same content
/// gets "-2" added, and so on.
QStringList itemKeys(const Pack& pack);
/// Gives each item of a pack the keys that the item of the same id had in the latest edition that
/// holds it, apart from the key that it has now. The editions come newest first.
void inheritKeys(Pack& pack, const std::vector<Pack>& editions);
/// Checks that a text has the form of an item's key.
bool isItemKey(const QString& text);
QString picturesKey(const Pack& pack);
QString keyOfBytes(const QByteArray& bytes);

/// What a player has done in packs and in mazes from files. Only `unblurredPictures` ever shrinks.
struct PackProgress {
    /// What the list of records shows of an item, even when the item is no longer at hand.
    struct Finished {
        QString name;
        /// The maze's Par::basisOf(). It is 0 for a board, and if the file does not say.
        int parBasis = 0;
        /// The squares of the treasure and the secrets that were found, in any attempt that was
        /// won.
        std::set<Square> found;

        bool operator==(const Finished&) const = default;
    };

    /// The finished items, by contentKey().
    std::map<QString, Finished> finished;
    /// The pictures that the player has agreed to see: the picturesKey() of a pack's ten, and the
    /// keyOfBytes() of each picture on a wall or a cover.
    std::set<QString> agreedPictures;
    /// Those of them for which the player has lifted the picture settings.
    std::set<QString> unblurredPictures;

    Consent consentTo(const QString& key) const
    {
        if (!agreedPictures.contains(key))
            return Consent::NotGiven;
        return unblurredPictures.contains(key) ? Consent::Unblurred : Consent::UnderSettings;
    }

    /// Adds the other's progress. An item that both have keeps the name that it has here.
    void merge(const PackProgress& other)
    {
        for (const auto& [key, item] : other.finished) {
            Finished& kept = finished.try_emplace(key, item).first->second;
            kept.parBasis = std::max(kept.parBasis, item.parBasis);
            kept.found.insert(item.found.begin(), item.found.end());
        }
        agreedPictures.insert(other.agreedPictures.begin(), other.agreedPictures.end());
        unblurredPictures.insert(other.unblurredPictures.begin(), other.unblurredPictures.end());
    }

    bool operator==(const PackProgress&) const = default;
};

} // namespace raymaze
