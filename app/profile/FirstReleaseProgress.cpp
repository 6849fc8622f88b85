#include "app/profile/FirstReleaseProgress.h"

#include "app/settings/SettingsReader.h"
#include "core/course/Course.h"

namespace raymaze {

PlayerProgress progressAmongSettings(const QVariantMap& settings)
{
    const SettingsReader file(settings);
    PlayerProgress progress{
        .levelsReached = {{Mode::Explore,
                           file.number("explore/levelReached", 1, Level::last).value_or(1)},
                          {Mode::Robots,
                           file.number("robots/levelReached", 1, Level::last).value_or(1)}},
        .hasSeenPictureNotice = file.flag("uncanny/noticeSeen").value_or(false),
        .hasSolvedBoard = file.flag("uncanny/hasSolvedBoard").value_or(false)};
    const int julianDay =
        file.number("uncanny/lastDaily", 0, int(QDate(9999, 12, 31).toJulianDay())).value_or(0);
    if (julianDay >= QDate(1, 1, 1).toJulianDay())
        progress.lastDailyBoard = QDate::fromJulianDay(julianDay);
    return progress;
}

} // namespace raymaze
