#pragma once

#include "app/profile/RunStore.h"

namespace raymaze {

/// The player's records and their runs, on disk. Several running copies can share the files.
class RecordStore {
public:
    explicit RecordStore(Storage& storage);
    /// Tries once more to store what could not be stored before.
    ~RecordStore();
    Q_DISABLE_COPY_MOVE(RecordStore)

    const Records& all() const;
    /// `name` is absent for a game that keeps no record.
    std::optional<Record> best(const std::optional<QString>& name) const;
    bool hasRun(const std::optional<QString>& name) const;
    std::optional<Run> bestRun(const std::optional<QString>& name) const;

    /// Stores the result, and its run if it has one, if it is the best of its name. Returns the
    /// best as it stood before. The files are written in the background, and any later call waits
    /// for them.
    std::optional<Record> submit(const std::optional<QString>& name, Record result,
                                 const Run* run = nullptr);
    void clear(const QStringList& names);
    /// Takes in what other copies have stored or cleared, and stores this one's changes.
    void synchronise();

private:
    /// Forgets a record that never reached the file, and its run.
    void dropAdded(const QString& name);
    void mergeWithFile();

    Storage& m_storage;
    RunStore m_runs;
    Records m_records;
    std::optional<QByteArray> m_fileAsLastRead;
    // The changes that the file lacks.
    Records m_added;
    Records m_cleared;
};

} // namespace raymaze
