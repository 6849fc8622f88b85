#include "app/profile/progress/Profile.h"

#include "app/profile/settings/SettingsReader.h"
#include "core/course/Course.h"
#include "core/formats/ProgressFiles.h"

namespace raymaze {
namespace {

/// Where the first release kept the player's progress in the settings file.
constexpr std::array progressKeys{"explore/levelReached", "robots/levelReached",
                                  "uncanny/noticeSeen", "uncanny/hasSolvedBoard",
                                  "uncanny/lastDaily"};

PlayerProgress progressAmongSettings(const SettingsReader& file)
{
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
        progress.begunDays[DailyGame::Board].last = QDate::fromJulianDay(julianDay);
    return progress;
}

} // namespace

Profile::Profile(const Storage::Folders& folders)
    : storage(folders)
    , settings(storage)
    , progress(storage, storage.dataPath("progress.json"), textFormat(parseProgress, progressFile))
    , savedGames(storage)
    , records(storage)
    , pars(storage)
    , packs(storage)
    , packProgress(storage, storage.dataPath("pack-progress.json"),
                   textFormat(parsePackProgress, packProgressFile))
    , lastVisit(storage)
{
    const SettingsReader file(settings.stored());
    if (std::ranges::none_of(progressKeys, [&file](const char* key) { return file.has(key); }))
        return;
    // The lines go only when progress.json holds what they said.
    progress.change(
        [moved = progressAmongSettings(file)](PlayerProgress& all) { all.merge(moved); },
        [this](const PlayerProgress&, const PlayerProgress&) {
            QMetaObject::invokeMethod(&settings, [this] {
                settings.removeKeys({progressKeys.begin(), progressKeys.end()});
            });
        });
}

void Profile::refresh()
{
    progress.refresh();
    records.refresh();
    packProgress.refresh();
}

} // namespace raymaze
