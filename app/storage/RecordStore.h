#pragma once

#include "core/course/Course.h"
#include "core/course/Records.h"

#include <QCoreApplication>

namespace raymaze {

class Storage;

/// The player's records, on disk. Several running copies can share the file.
class RecordStore {
    Q_DECLARE_TR_FUNCTIONS(RecordStore)

public:
    explicit RecordStore(Storage& storage);

    const Records& all() const { return m_records; }
    std::optional<Record> best(const Course& course) const;

    /// Stores the result if it is the course's best.
    void submit(const Course& course, Record result);
    /// Takes in what other copies have stored.
    void reload();

private:
    /// Returns whether the file may be replaced.
    bool mergeStored();

    Storage& m_storage;
    Records m_records;
};

} // namespace raymaze
