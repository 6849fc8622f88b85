#include "app/profile/ProgressStore.h"

#include "app/profile/MergedFile.h"
#include "app/settings/SettingsReader.h"
#include "app/storage/Storage.h"
#include "core/course/Course.h"
#include "core/formats/ProgressFile.h"

namespace raymaze {

namespace {

/// The lines are left in the settings file, where the first release would still look for them.
PlayerProgress progressAmongSettings(const QString& path)
{
    const SettingsReader file(path);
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

} // namespace

ProgressStore::ProgressStore(Storage& storage) : m_storage(storage)
{
    add(progressAmongSettings(storage.settingsPath()));
}

void ProgressStore::add(const PlayerProgress& gained)
{
    m_progress.merge(gained);

    mergeWithFile(m_progress, m_storage, m_storage.progressPath(), parseProgress, progressFile);
}

} // namespace raymaze
