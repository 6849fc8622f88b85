#pragma once

#include "app/profile/progress/PackLibrary.h"
#include "app/profile/progress/Progress.h"
#include "app/profile/progress/RecordStore.h"
#include "app/profile/progress/SavedGames.h"
#include "app/profile/settings/Settings.h"
#include "core/course/PlayerProgress.h"
#include "core/pack/PackProgress.h"

namespace raymaze {

/// All that is kept for a player between starts.
struct Profile {
    explicit Profile(const Storage::Folders& folders);

    /// Takes in what the player has achieved in other running copies.
    void refresh();

    Storage storage;
    Settings settings;
    StoredFile<PlayerProgress> progress;
    SavedGames savedGames;
    RecordStore records;
    ParCache pars;
    PackLibrary packs;
    StoredFile<PackProgress> packProgress;
    LastVisit lastVisit;
};

} // namespace raymaze
