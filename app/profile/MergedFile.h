#pragma once

#include "app/storage/Storage.h"
#include "app/storage/StoredFileLock.h"

namespace raymaze {

/// For a value that only grows, in a file that several running copies share. Merges what the file
/// holds into `value`, and stores the result if the file lacks any of it.
template <typename Value>
void mergeWithFile(Value& value, Storage& storage, const QString& path,
                   Loaded<Value> (*parse)(const QString&), QByteArray (*write)(const Value&))
{
    const StoredFileLock lock(path);
    Value stored;
    const bool mayReplace = storage.load(path, parse, [&](const Value& read) { stored = read; });
    value.merge(stored);
    if (mayReplace && value != stored && lock.confirmHeld(storage))
        storage.write(path, write(value));
}

} // namespace raymaze
