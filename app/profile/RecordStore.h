#pragma once

#include "app/storage/StoredFile.h"
#include "app/storage/StoredFolder.h"
#include "core/base/Records.h"
#include "core/run/Run.h"

namespace raymaze {

/// The player's records, and the runs that set them.
class RecordStore {
public:
    explicit RecordStore(Storage& storage);

    const Records& all() const { return m_records.value(); }
    /// `name` is absent for a game that keeps no record.
    std::optional<Record> best(const std::optional<QString>& name) const;
    bool hasRun(const std::optional<QString>& name) const;
    std::optional<Run> bestRun(const std::optional<QString>& name) const;

    /// Stores the result, and its run if it has one, if it is the best of its name. Returns the
    /// best as it stood before.
    std::optional<Record> submit(const std::optional<QString>& name, Record result,
                                 const Run* run = nullptr);
    void clear(const QStringList& names);
    /// Takes in what other copies have stored or cleared.
    void refresh() { m_records.refresh(); }

private:
    /// Removes the runs of those records that are no longer kept.
    void removeRuns(const Records& candidates, const Records& kept);

    StoredFolder<Run> m_runs;
    StoredFile<Records> m_records;
};

} // namespace raymaze
