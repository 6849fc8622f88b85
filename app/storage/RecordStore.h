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

    const Records& all() const { return m_records; }
    /// What keeps no record has no name.
    std::optional<Record> best(const std::optional<QString>& name) const;

    /// Stores the result if it is the best of its name.
    void submit(const std::optional<QString>& name, Record result);
    /// Takes in what other copies have stored.
    void reload();

private:
    /// Returns whether the file may be replaced.
    bool mergeStored();

    Storage& m_storage;
    Records m_records;
};

} // namespace raymaze
