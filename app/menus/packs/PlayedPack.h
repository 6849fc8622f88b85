#pragma once

#include "app/games/common/OpenRequest.h"
#include "app/games/common/PlayContext.h"
#include "core/course/Game.h"
#include "core/course/Par.h"
#include "core/pack/ItemReport.h"

namespace raymaze {

class Settings;
struct Profile;
struct SavedGame;

/// A pack whose items have been checked, and how far the player has come in it.
class PlayedPack : public std::enable_shared_from_this<PlayedPack> {
public:
    enum class State { Unplayable, Locked, Open, Begun, Finished };

    struct Result {
        Game game;
        Record record;
        bool isAssisted = false;
        std::optional<Medal> medal;
    };

    /// The facts about a pack that take time to work out. Any thread may make them.
    struct Checked {
        static Checked of(const Pack& pack, const ProgressCallback& reportProgress = {});

        std::vector<ItemReport> reports;
        PackSummary summary;
        std::vector<int> parBases;
        /// The keys of all that needs consent. That of the ten pictures, if any, comes first.
        QStringList pictureKeys;
    };

    PlayedPack(const PackRequest& request, Checked checked, Profile& profile, PlayContext context);

    const Pack& pack() const { return *m_pack; }
    int itemCount() const { return int(m_pack->items.size()); }
    /// Returns the context of the pack as a whole. Its items have contextOf().
    const PlayContext& context() const { return m_context; }
    const Settings& settings() const;
    const QString& keyOf(int index) const { return m_checked.summary.items[index]; }
    const ItemReport& reportOf(int index) const { return m_checked.reports[index]; }

    std::vector<State> states() const;
    /// Returns an item's best result at the chosen difficulty. An assisted result counts only if
    /// there is no other.
    std::optional<Result> bestOf(int index) const;

    /// Returns the squares of an item's treasure and secrets that the player has found.
    std::set<Square> foundIn(int index) const;
    /// Counts those that are still to be found.
    int leftToFind(int index) const;
    const QStringList& pictureKeys() const { return m_checked.pictureKeys; }

    /// Returns the request that opens an item, which must be playable. A maze opens at the
    /// difficulty of its saved game, or else at the one that the player has chosen.
    OpenRequest requestFor(int index) const;
    PlayContext contextOf(int index);
    /// Returns the item's saved game, or null if it is not under way.
    std::shared_ptr<const SavedGame> savedGameOf(int index) const;

private:
    Difficulty chosenDifficulty() const;
    /// Returns the best result under one of the keys that an item has or had.
    std::optional<Result> bestUnder(const PackItem& item, const QString& key, int parBasis) const;
    /// Returns the names under which an item may be saved, with that of the chosen difficulty
    /// first.
    QStringList saveNamesOf(int index) const;
    /// Returns the next item that can be played, or else the pack's ending.
    PackDestination destinationAfter(int index);

    std::shared_ptr<const Pack> m_pack;
    Checked m_checked;
    Profile& m_profile;
    PlayContext m_context;
    QString m_source;
    /// The ten pictures, and the consent under which they were made.
    Consent m_consent = Consent::NotGiven;
    std::shared_ptr<const TilePictures> m_pictures;
};

} // namespace raymaze
