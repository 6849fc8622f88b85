#pragma once

#include "app/games/common/OpenRequest.h"
#include "app/profile/progress/PackLibrary.h"
#include "core/wording/Translations.h"

#include <QCoreApplication>

namespace raymaze {

class FinishedItems;
struct Profile;

/// Something to go on with: a game that is under way, or what follows one that was finished.
struct Resumption {
    Q_DECLARE_TR_FUNCTIONS(Resumption)

public:
    /// Finds what Continue offers: the latest game under way, or else what follows the last one
    /// played, or else any pack or series of levels that the player has begun. A new player is
    /// offered The House.
    static std::optional<Resumption> of(Profile& profile);
    static std::optional<Resumption> ofLatestSaved(Profile& profile, std::optional<Game> game = {});
    /// Looks up a saved game by its saveName(). Returns nothing if it cannot be read.
    static std::optional<Resumption> ofSaved(Profile& profile, const QString& name);

    /// Returns the title, followed by the time played if the game is under way.
    QString description() const;

    LiveText title;
    OpenRequest request;
    /// The time played so far, if the game is under way.
    std::optional<int> ticks;
    LiveText heading = LIVE_TR("Continue");

private:
    static std::optional<Resumption> firstToDo(const PackLibrary::Entry& pack, qsizetype from,
                                               const FinishedItems& finished);
    static std::optional<Resumption> afterLastPlace(Profile& profile);
    static std::optional<Resumption> ofAnythingBegun(Profile& profile);
};

} // namespace raymaze
