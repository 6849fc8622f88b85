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
    /// Where Continue leads: to the latest game that is under way, else to what follows the last
    /// one played, and else to any pack or ladder of levels that the player is in the middle of.
    static std::optional<Resumption> of(Profile& profile);
    static std::optional<Resumption> ofLatestSaved(Profile& profile, std::optional<Game> game = {});
    /// By its saveName(). Nothing if it cannot be read.
    static std::optional<Resumption> ofSaved(Profile& profile, const QString& name);

    /// The title and the clock.
    QString description() const;

    LiveText title;
    OpenRequest request;
    /// On the clock of a game that is under way.
    std::optional<int> ticks;

private:
    static std::optional<Resumption> firstToDo(const PackLibrary::Entry& pack, qsizetype from,
                                               const FinishedItems& finished);
    static std::optional<Resumption> afterLastPlace(Profile& profile);
    static std::optional<Resumption> ofAnythingBegun(Profile& profile);
};

} // namespace raymaze
