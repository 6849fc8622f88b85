#pragma once

#include "app/games/common/OpenRequest.h"
#include "app/games/common/PlayContext.h"
#include "core/course/Game.h"
#include "core/course/Par.h"
#include "core/pack/ItemReport.h"

namespace raymaze {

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

    /// What takes time to find out. It may be made on any thread.
    struct Checked {
        static Checked of(const Pack& pack, const ProgressCallback& reportProgress = {});

        std::vector<ItemReport> reports;
        QStringList keys;
        std::vector<int> parBases;
        QString picturesKey;
    };

    PlayedPack(const PackRequest& request, Checked checked, Profile& profile, PlayContext context);

    const Pack& pack() const { return *m_pack; }
    int itemCount() const { return int(m_pack->items.size()); }
    /// That of the pack as a whole.
    const PlayContext& context() const { return m_context; }
    const ItemReport& reportOf(int index) const { return m_checked.reports[index]; }

    std::vector<State> states() const;
    /// On the difficulty that the player has chosen. An assisted one serves if there is no other.
    std::optional<Result> bestOf(int index) const;

    bool arePicturesAgreed() const;
    void agreeToPictures();

    /// The item must be playable. A maze is asked for at the difficulty at which it is under way,
    /// or else at the one that the player has chosen.
    OpenRequest requestFor(int index) const;
    PlayContext contextOf(int index);
    /// Null unless the item is under way.
    std::shared_ptr<const SavedGame> savedGameOf(int index) const;

private:
    Difficulty chosenDifficulty() const;
    /// The names under which it may be saved, that of the chosen difficulty first.
    QStringList saveNamesOf(int index) const;
    /// The next item that can be played, or else the ending.
    PackDestination destinationAfter(int index);

    std::shared_ptr<const Pack> m_pack;
    Checked m_checked;
    Profile& m_profile;
    PlayContext m_context;
    QString m_source;
    std::shared_ptr<const TilePictures> m_pictures;
};

} // namespace raymaze
