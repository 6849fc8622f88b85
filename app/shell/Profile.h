#pragma once

#include "app/settings/Settings.h"
#include "app/storage/RecordStore.h"
#include "app/storage/Storage.h"
#include "app/storage/UnfinishedBoard.h"

namespace raymaze {

/// All that is kept for a player between starts.
struct Profile {
    explicit Profile(const Storage::Folders& folders)
        : storage(folders), settings(storage), records(storage), unfinishedBoard(storage)
    {}

    Storage storage;
    Settings settings;
    RecordStore records;
    UnfinishedBoard unfinishedBoard;
};

} // namespace raymaze
