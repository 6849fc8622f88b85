#include "app/storage/RecordStore.h"

#include "app/storage/Storage.h"
#include "core/formats/RecordsFile.h"

#include <QLockFile>

namespace raymaze {
namespace {

constexpr int lockPatienceMs = 3000;

} // namespace

RecordStore::RecordStore(Storage& storage) : m_storage(storage)
{
    reload();
}

std::optional<Record> RecordStore::best(const std::optional<QString>& name) const
{
    const auto found = m_records.find(name.value_or(QString()));
    return found != m_records.end() ? std::optional(found->second) : std::nullopt;
}

void RecordStore::reload()
{
    mergeStored();
}

void RecordStore::submit(const std::optional<QString>& name, Record result)
{
    if (!name)
        return;
    mergeInto(m_records, {{*name, result}});

    const QString path = m_storage.recordsPath();
    QLockFile lock(path + ".lock");
    if (!lock.tryLock(lockPatienceMs)) {
        const QString reason = lock.error() == QLockFile::LockFailedError
                                   ? tr("another copy of Raymaze keeps it locked")
                                   : tr("its folder is missing, full or read-only");
        m_storage.reportUnsaved(path, {FileError::Cause::CannotWrite, {}, reason});
    } else if (mergeStored()) {
        m_storage.write(path, recordsFile(m_records));
    }
}

bool RecordStore::mergeStored()
{
    return m_storage.load(m_storage.recordsPath(), parseRecords,
                          [this](const Records& stored) { mergeInto(m_records, stored); });
}

} // namespace raymaze
