#include "app/profile/Profile.h"

#include "app/profile/FirstReleaseProgress.h"
#include "core/formats/PackProgressFile.h"
#include "core/formats/ProgressFile.h"

namespace raymaze {

Profile::Profile(const Storage::Folders& folders)
    : storage(folders)
    , settings(storage)
    , progress(storage, storage.progressPath(), parseProgress, progressFile,
               progressAmongSettings(storage.settingsPath()))
    , records(storage)
    , pars(storage)
    , unfinishedBoard(storage)
    , packs(storage)
    , packProgress(storage, storage.packProgressPath(), parsePackProgress, packProgressFile)
    , lastVisit(storage)
{}

} // namespace raymaze
