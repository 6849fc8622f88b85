#pragma once

#include "app/profile/LastVisit.h"
#include "app/profile/MergedStore.h"
#include "app/profile/PackLibrary.h"
#include "app/profile/ParCache.h"
#include "app/profile/RecordStore.h"
#include "app/profile/UnfinishedBoard.h"
#include "app/settings/Settings.h"
#include "app/storage/Storage.h"
#include "core/course/PlayerProgress.h"
#include "core/pack/PackProgress.h"

namespace raymaze {

/// All that is kept for a player between starts.
struct Profile {
    explicit Profile(const Storage::Folders& folders);

    Storage storage;
    Settings settings;
    MergedStore<PlayerProgress> progress;
    RecordStore records;
    ParCache pars;
    UnfinishedBoard unfinishedBoard;
    PackLibrary packs;
    MergedStore<PackProgress> packProgress;
    LastVisit lastVisit;
};

} // namespace raymaze
