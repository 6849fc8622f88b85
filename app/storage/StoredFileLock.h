#pragma once

#include <QCoreApplication>
#include <QLockFile>

namespace raymaze {

class Storage;

/// Keeps other running copies from changing a stored file between its reading and its writing.
/// Without the lock a file can still be read, since it is only ever replaced whole.
class StoredFileLock {
    Q_DECLARE_TR_FUNCTIONS(StoredFileLock)

public:
    /// Waits a moment for the lock, and may fail to get it.
    explicit StoredFileLock(const QString& path);

    /// Call before writing. Without the lock it reports the file as unsaved, and returns false.
    bool confirmHeld(Storage& storage) const;

private:
    QString m_path;
    QLockFile m_lock;
};

} // namespace raymaze
