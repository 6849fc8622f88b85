#include "app/storage/RecordStore.h"

#include "app/storage/Storage.h"
#include "core/formats/RecordsFile.h"
#include "core/formats/TextFile.h"
#include "editor/wording/FileErrorWords.h"

#include <QFileInfo>
#include <QLockFile>

namespace raymaze {
namespace {

constexpr int lockPatienceMs = 3000;

} // namespace

RecordStore::RecordStore(Storage& storage) : m_storage(storage)
{
    reload();
}

std::optional<Record> RecordStore::best(const Course& course) const
{
    const auto found = m_records.find(recordName(course).value_or(QString()));
    return found != m_records.end() ? std::optional(found->second) : std::nullopt;
}

void RecordStore::reload()
{
    mergeStored();
}

void RecordStore::submit(const Course& course, Record result)
{
    const auto name = recordName(course);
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
        if (const auto error = writeFile(path, recordsFile(m_records)))
            m_storage.reportUnsaved(path, *error);
    }
}

bool RecordStore::mergeStored()
{
    const QString path = m_storage.recordsPath();
    if (!QFileInfo::exists(path))
        return true;
    const Loaded<Records> stored = readTextFile(path).then(parseRecords);
    if (stored) {
        mergeInto(m_records, *stored);
        return true;
    }
    // These files are not damaged, only out of this copy's reach: leave them where they are.
    const FileError::Cause cause = stored.error().cause;
    if (cause == FileError::Cause::NewerVersion || cause == FileError::Cause::CannotRead) {
        m_storage.reportUnsaved(path, stored.error());
        return false;
    }
    return m_storage.setAside(path,
                              FileErrorWords::describe(QFileInfo(path).fileName(), stored.error()));
}

} // namespace raymaze
