#include "app/storage/RecordStore.h"

#include "app/storage/Storage.h"
#include "core/formats/RecordsFile.h"

#include <QLockFile>

namespace raymaze {
namespace {

constexpr int lockPatienceMs = 1500;

} // namespace

RecordStore::RecordStore(Storage& storage) : m_storage(storage)
{
    synchronise();
}

RecordStore::~RecordStore()
{
    if (m_stored != m_records)
        synchronise();
}

std::optional<Record> RecordStore::best(const std::optional<QString>& name) const
{
    const auto found = m_records.find(name.value_or(QString()));
    return found != m_records.end() ? std::optional(found->second) : std::nullopt;
}

void RecordStore::submit(const std::optional<QString>& name, Record result)
{
    if (!name)
        return;
    mergeInto(m_records, {{*name, result}});
    synchronise();
}

void RecordStore::synchronise()
{
    const QString path = m_storage.recordsPath();
    QLockFile lock(path + ".lock");
    // Without the lock the file can still be read, since it is only ever replaced whole.
    const bool isLocked = lock.tryLock(lockPatienceMs);
    m_stored.clear();
    const bool mayReplace =
        m_storage.load(path, parseRecords, [this](const Records& stored) { m_stored = stored; });
    mergeInto(m_records, m_stored);
    if (!mayReplace || m_stored == m_records)
        return;

    if (!isLocked) {
        const QString reason = lock.error() == QLockFile::LockFailedError
                                   ? tr("another copy of Raymaze keeps it locked")
                                   : tr("its folder is missing, full or read-only");
        m_storage.reportUnsaved(path, {FileError::Cause::CannotWrite, {}, reason});
    } else if (m_storage.write(path, recordsFile(m_records))) {
        m_stored = m_records;
    }
}

} // namespace raymaze
