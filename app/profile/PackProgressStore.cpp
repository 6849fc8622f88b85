#include "app/profile/PackProgressStore.h"

#include "app/storage/Storage.h"
#include "app/storage/StoredFileLock.h"
#include "core/formats/PackProgressFile.h"

namespace raymaze {

PackProgressStore::PackProgressStore(Storage& storage) : m_storage(storage)
{
    synchronise();
}

void PackProgressStore::add(PackProgress gained)
{
    gained.merge(m_progress);
    m_progress = std::move(gained);

    const QString path = m_storage.packProgressPath();
    const StoredFileLock lock(path);
    PackProgress stored;
    const bool mayReplace =
        m_storage.load(path, parsePackProgress, [&](const PackProgress& read) { stored = read; });
    m_progress.merge(stored);
    if (mayReplace && m_progress != stored && lock.confirmHeld(m_storage))
        m_storage.write(path, packProgressFile(m_progress));
}

} // namespace raymaze
