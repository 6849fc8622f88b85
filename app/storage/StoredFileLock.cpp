#include "app/storage/StoredFileLock.h"

#include "app/storage/Storage.h"

namespace raymaze {

StoredFileLock::StoredFileLock(const QString& path) : m_path(path), m_lock(path + ".lock")
{
    constexpr int patienceMs = 1500;
    // A copy that is killed before it has put its name in the lock must not block the next for
    // long.
    m_lock.setStaleLockTime(patienceMs * 2 / 3);
    m_lock.tryLock(patienceMs);
}

bool StoredFileLock::confirmHeld(Storage& storage) const
{
    if (m_lock.isLocked())
        return true;
    const QString reason = m_lock.error() == QLockFile::LockFailedError
                               ? tr("another copy of Raymaze keeps it locked")
                               : tr("its folder is missing, full or read-only");
    storage.reportUnsaved(m_path, writeError(m_path, reason));
    return false;
}

} // namespace raymaze
