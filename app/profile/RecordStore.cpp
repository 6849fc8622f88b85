#include "app/profile/RecordStore.h"

#include "app/storage/Storage.h"
#include "app/storage/StoredFileLock.h"
#include "core/formats/RecordsFile.h"

namespace raymaze {
namespace {

bool holds(const Records& records, const Records::value_type& entry)
{
    const auto found = records.find(entry.first);
    return found != records.end() && found->second == entry.second;
}

} // namespace

RecordStore::RecordStore(Storage& storage) : m_storage(storage), m_runs(storage)
{
    synchronise();
}

RecordStore::~RecordStore()
{
    m_storage.finishWriting();
    m_runs.storeUnsaved();
    if (!m_added.empty() || !m_cleared.empty())
        synchronise();
}

const Records& RecordStore::all() const
{
    m_storage.finishWriting();
    return m_records;
}

std::optional<Record> RecordStore::best(const std::optional<QString>& name) const
{
    const auto found = all().find(name.value_or(QString()));
    return found != m_records.end() ? std::optional(found->second) : std::nullopt;
}

bool RecordStore::hasRun(const std::optional<QString>& name) const
{
    const auto record = best(name);
    return name && record && m_runs.has(*name, *record);
}

std::optional<Run> RecordStore::bestRun(const std::optional<QString>& name) const
{
    const auto record = best(name);
    return name && record ? m_runs.find(*name, *record) : std::nullopt;
}

std::optional<Record> RecordStore::submit(const std::optional<QString>& name, Record result,
                                          const Run* run)
{
    if (!name)
        return std::nullopt;
    synchronise();
    const std::optional<Record> before = best(name);
    if (before && !result.beats(*before))
        return before;
    m_storage.writeInBackground([this, entry = Records::value_type(*name, result),
                                 kept = run ? std::optional(*run) : std::nullopt] {
        // The run first, so that no record is ever without it.
        if (kept)
            m_runs.add(entry.first, entry.second, *kept);
        dropAdded(entry.first);
        m_added.insert(entry);
        mergeWithFile();
        if (!holds(m_records, entry))
            m_runs.remove(entry.first, entry.second);
    });
    return before;
}

void RecordStore::clear(const QStringList& names)
{
    for (const QString& name : names) {
        if (const auto record = best(name))
            m_cleared[name] = *record;
        dropAdded(name);
    }
    synchronise();
}

void RecordStore::dropAdded(const QString& name)
{
    if (const auto dropped = m_added.extract(name))
        m_runs.remove(name, dropped.mapped());
}

void RecordStore::synchronise()
{
    m_storage.finishWriting();
    mergeWithFile();
}

void RecordStore::mergeWithFile()
{
    const QString path = m_storage.recordsPath();
    // Years of records take a while to parse, and the lock is a write to the disk. Every menu asks
    // for this, and so does the frame in which a game is won.
    const Loaded<QByteArray> file = readFile(path);
    const bool isUnchanged =
        file ? m_fileAsLastRead == *file : m_records.empty() && !QFileInfo::exists(path);
    if (isUnchanged && m_added.empty() && m_cleared.empty())
        return;
    m_fileAsLastRead = file ? std::optional(*file) : std::nullopt;

    if (!m_added.empty())
        m_runs.storeUnsaved();
    const StoredFileLock lock(path);
    Records stored;
    const bool mayReplace =
        m_storage.load(path, parseRecords, [&](const Records& read) { m_records = stored = read; });
    std::erase_if(m_records, [this](const auto& entry) {
        // The file may still hold an older record than the one that was cleared.
        const auto cleared = m_cleared.find(entry.first);
        return cleared != m_cleared.end() && !entry.second.beats(cleared->second);
    });
    mergeInto(m_records, m_added);
    if (!mayReplace)
        return;
    if (stored != m_records) {
        const QByteArray merged = recordsFile(m_records);
        if (!lock.confirmHeld(m_storage) || !m_storage.write(path, merged))
            return;
        m_fileAsLastRead = merged;
    }
    for (const auto& entry : stored) {
        if (!holds(m_records, entry))
            m_runs.remove(entry.first, entry.second);
    }
    m_added.clear();
    m_cleared.clear();
}

} // namespace raymaze
