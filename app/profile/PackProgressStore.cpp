#include "app/profile/PackProgressStore.h"

#include "app/profile/MergedFile.h"
#include "app/storage/Storage.h"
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

    mergeWithFile(m_progress, m_storage, m_storage.packProgressPath(), parsePackProgress,
                  packProgressFile);
}

} // namespace raymaze
