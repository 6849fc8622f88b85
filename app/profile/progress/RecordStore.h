#pragma once

#include "app/profile/storage/StoredFile.h"
#include "app/profile/storage/StoredFolder.h"
#include "core/base/Records.h"
#include "core/course/History.h"
#include "core/course/Par.h"
#include "core/run/Run.h"

namespace raymaze {

/// The player's records, and the runs that set them.
class RecordStore {
public:
    explicit RecordStore(Storage& storage);

    const Records& all() const { return m_records.value(); }
    /// `name` is absent for a game that keeps no record.
    std::optional<Record> best(const std::optional<QString>& name) const;
    /// Returns how often and when the game of a record was finished.
    Finishes finishes(const QString& name) const;
    bool hasRun(const std::optional<QString>& name) const;
    std::optional<Run> bestRun(const std::optional<QString>& name) const;

    /// Adds the result to the history. If it is the best of its name, it also stores it and its
    /// run. Returns the best as it stood before.
    std::optional<Record> submit(const std::optional<QString>& name, Record result,
                                 const Run* run = nullptr);
    void clear(const QStringList& names);
    /// Takes in what other copies have stored or cleared.
    void refresh()
    {
        m_records.refresh();
        m_history.refresh();
    }

private:
    /// Removes the runs of those records that are no longer kept.
    void removeRuns(const Records& candidates, const Records& kept);

    StoredFolder<Run> m_runs;
    StoredFile<Records> m_records;
    StoredFile<History> m_history;
};

/// Gives a course's par without its maze, for lists of medals. A course's maze never changes, so
/// Par::basisOf() it is worked out once and then kept in a file. Losing that file costs only
/// time.
class ParCache {
public:
    explicit ParCache(Storage& storage);

    /// Returns the medal that a result wins, or nothing if it wins none or the course has no par.
    std::optional<Medal> medalFor(const Course& course, Record result);
    /// Keeps the Par::basisOf() a maze that is at hand, so that it need not be generated again.
    void remember(const Course& course, int basis);

private:
    StoredFile<QJsonObject> m_bases; ///< by the name of the course's record
};

} // namespace raymaze
