#pragma once

#include "app/play/OpenRequest.h"
#include "app/play/PackPlace.h"
#include "core/course/Game.h"
#include "core/course/Par.h"
#include "core/pack/ItemReport.h"

namespace raymaze {

struct Profile;

/// A pack whose items have been checked, and how far the player has come in it.
class PlayedPack {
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
        std::vector<QString> keys;
        std::vector<int> parBases;
        QString picturesKey;
    };

    /// A playtest stores nothing.
    PlayedPack(const PackRequest& request, Checked checked, Profile& profile, bool isPlaytest);

    const Pack& pack() const { return *m_pack; }
    int itemCount() const { return int(m_pack->items.size()); }
    bool isPlaytest() const { return m_isPlaytest; }
    std::optional<Game> offeredBy() const { return m_offeredBy; }
    const ItemReport& reportOf(int index) const { return m_checked.reports[index]; }

    std::vector<State> states() const;
    /// On the difficulty that the player has chosen. An assisted one serves if there is no other.
    std::optional<Result> bestOf(int index) const;
    /// Skips what cannot be played.
    std::optional<int> itemAfter(int index) const;

    bool arePicturesAgreed() const;
    void agreeToPictures();

    /// The item must be playable. A board that was begun goes on where it was left.
    OpenRequest requestFor(int index) const;
    PackPlace placeOf(int index) const { return {m_pack, index, m_pictures}; }

private:
    const UncannyGame* begunGame(int index) const;

    std::shared_ptr<const Pack> m_pack;
    Checked m_checked;
    Profile& m_profile;
    bool m_isPlaytest;
    std::optional<Game> m_offeredBy;
    std::shared_ptr<const TilePictures> m_pictures;
};

} // namespace raymaze
