#include "app/profile/PackProgressStore.h"

#include "app/profile/MergedFile.h"
#include "app/storage/Storage.h"
#include "core/formats/PackProgressFile.h"

namespace raymaze {

PackProgressStore::PackProgressStore(Storage& storage) : m_storage(storage)
{
    synchronise();
}

PackProgressStore::~PackProgressStore()
{
    m_storage.finishWriting();
}

const PackProgress& PackProgressStore::current() const
{
    m_storage.finishWriting();
    return m_progress;
}

void PackProgressStore::synchronise()
{
    add({});
    m_storage.finishWriting();
}

void PackProgressStore::add(PackProgress gained)
{
    m_storage.writeInBackground([this, gained = std::move(gained)]() mutable {
        gained.merge(m_progress);
        m_progress = std::move(gained);
        mergeWithFile(m_progress, m_storage, m_storage.packProgressPath(), parsePackProgress,
                      packProgressFile);
    });
}

} // namespace raymaze
