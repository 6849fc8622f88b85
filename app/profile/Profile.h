#pragma once

#include "app/profile/LastVisit.h"
#include "app/profile/PackLibrary.h"
#include "app/profile/PackProgressStore.h"
#include "app/profile/ParCache.h"
#include "app/profile/ProgressStore.h"
#include "app/profile/RecordStore.h"
#include "app/profile/UnfinishedBoard.h"
#include "app/settings/Settings.h"
#include "app/storage/Storage.h"

namespace raymaze {

/// All that is kept for a player between starts.
struct Profile {
    explicit Profile(const Storage::Folders& folders)
        : storage(folders)
        , settings(storage)
        , progress(storage)
        , records(storage)
        , pars(storage)
        , unfinishedBoard(storage)
        , packs(storage)
        , packProgress(storage)
        , lastVisit(storage)
    {}

    Storage storage;
    Settings settings;
    ProgressStore progress;
    RecordStore records;
    ParCache pars;
    UnfinishedBoard unfinishedBoard;
    PackLibrary packs;
    PackProgressStore packProgress;
    LastVisit lastVisit;
};

} // namespace raymaze
