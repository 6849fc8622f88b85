#pragma once

#include "core/course/Records.h"

#include <QCoreApplication>

#include <optional>

namespace raymaze {

class Storage;

/// The player's records, on disk. Several running copies can share the file.
class RecordStore {
    Q_DECLARE_TR_FUNCTIONS(RecordStore)

public:
    explicit RecordStore(Storage& storage);
    /// Tries once more to store what could not be stored before.
    ~RecordStore();
    Q_DISABLE_COPY_MOVE(RecordStore)

    const Records& all() const { return m_records; }
    /// What keeps no record has no name.
    std::optional<Record> best(const std::optional<QString>& name) const;

    /// Stores the result if it is the best of its name.
    void submit(const std::optional<QString>& name, Record result);
    /// Takes in what other copies have stored, and stores what the file lacks.
    void synchronise();

private:
    Storage& m_storage;
    Records m_records;
    Records m_stored;
};

} // namespace raymaze
