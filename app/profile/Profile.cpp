#include "app/profile/Profile.h"

#include "app/profile/FirstReleaseProgress.h"
#include "core/formats/PackProgressFile.h"
#include "core/formats/ProgressFile.h"

namespace raymaze {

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
    PlayerProgress merged = progress.value();
    merged.merge(progressAmongSettings(settings.stored()));
    if (merged != progress.value())
        progress.add(merged);
}

void Profile::refresh()
{
    progress.refresh();
    records.refresh();
    packProgress.refresh();
}

} // namespace raymaze
