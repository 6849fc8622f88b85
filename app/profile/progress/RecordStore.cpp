#include "app/profile/progress/RecordStore.h"

#include "core/course/Course.h"
#include "core/formats/ProgressFiles.h"
#include "core/formats/RunFile.h"

#include <QRegularExpression>

namespace raymaze {
namespace {

/// Names a run's file. The name includes the result, so that two running copies never write to the
/// same file.
QString nameOfRun(QString recordName, Record record)
{
    const QRegularExpression unsafe("[^a-z0-9]");
    return QString("%1_%2_%3")
        .arg(recordName.replace(unsafe, "-"), QString::number(record.ticks),
             QString::number(record.score));
}

} // namespace

RecordStore::RecordStore(Storage& storage)
    : m_runs(storage, storage.dataPath("runs"), ".rayrun", textFormat(parseRun, runFile))
    , m_records(storage, storage.dataPath("records.json"), textFormat(parseRecords, recordsFile))
    , m_history(storage, storage.dataPath("history.json"), textFormat(parseHistory, historyFile))
{}

std::optional<Record> RecordStore::best(const std::optional<QString>& name) const
{
    const auto found = all().find(name.value_or(QString()));
    return found != all().end() ? std::optional(found->second) : std::nullopt;
}

Finishes RecordStore::finishes(const QString& name) const
{
    if (const auto found = m_history.value().find(name); found != m_history.value().end())
        return found->second;
    const std::optional<Record> record = best(name);
    return record ? Finishes::ofRecord(*record) : Finishes();
}

bool RecordStore::hasRun(const std::optional<QString>& name) const
{
    const std::optional<Record> record = best(name);
    return record && m_runs.contains(nameOfRun(*name, *record));
}

std::optional<Run> RecordStore::bestRun(const std::optional<QString>& name) const
{
    const std::optional<Record> record = best(name);
    const auto run = record ? m_runs.find(nameOfRun(*name, *record)) : nullptr;
    return run ? std::optional(*run) : std::nullopt;
}

std::optional<Record> RecordStore::submit(const std::optional<QString>& name, Record result,
                                          const Run* run)
{
    if (!name)
        return std::nullopt;
    refresh();
    const std::optional<Record> before = best(name);
    m_history.change(
        [name = *name, earlier = finishes(*name),
         entry = Finishes::Entry{QDateTime::currentDateTimeUtc(), result}](History& history) {
            history.try_emplace(name, earlier).first->second.add(entry);
        });
    if (before && !result.beats(*before))
        return before;

    // The run is written first, so that no record is ever without it.
    if (run)
        m_runs.put(nameOfRun(*name, result), *run);
    const Records added{{*name, result}};
    m_records.change([added](Records& records) { mergeInto(records, added); },
                     [this, added](const Records& old, const Records& stored) {
                         removeRuns(old, stored);
                         removeRuns(added, stored);
                     });
    return before;
}

void RecordStore::clear(const QStringList& names)
{
    Records cleared;
    for (const QString& name : names) {
        if (const std::optional<Record> record = best(name))
            cleared[name] = *record;
    }
    m_history.change([names](History& history) {
        for (const QString& name : names)
            history.erase(name);
    });
    const auto isCleared = [cleared](const Records::value_type& entry) {
        // A better one, which another copy has set since, stays.
        const auto found = cleared.find(entry.first);
        return found != cleared.end() && !entry.second.beats(found->second);
    };
    m_records.change(
        [isCleared](Records& records) { std::erase_if(records, isCleared); },
        [this](const Records& old, const Records& stored) { removeRuns(old, stored); });
}

void RecordStore::removeRuns(const Records& candidates, const Records& kept)
{
    for (const auto& [name, record] : candidates) {
        const auto found = kept.find(name);
        if (found == kept.end() || found->second != record)
            m_runs.remove(nameOfRun(name, record));
    }
}

ParCache::ParCache(Storage& storage)
    : m_bases(storage, storage.dataPath("par-cache.json"), cacheFormat(), Worth::Dispensable)
{}

std::optional<Medal> ParCache::medalFor(const Course& course, Record result)
{
    if (!hasPar(course))
        return std::nullopt;
    const QString name = recordName(course).value();
    int basis = m_bases.value().value(name).toInt();
    if (basis < 1 || basis > Maze::maxSide * Maze::maxSide) {
        basis = Par::basisOf(*mazeOf(course));
        remember(course, basis);
    }
    return Par(course.mode, basis).medalFor(result);
}

void ParCache::remember(const Course& course, int basis)
{
    m_bases.change([name = recordName(course).value(), basis](QJsonObject& bases) {
        bases.insert(name, basis);
    });
}

} // namespace raymaze
