#pragma once

#include "core/base/Records.h"
#include "core/run/Run.h"

namespace raymaze {

class Storage;

/// The runs that set records. Each has a file named after its result, so two copies of the program
/// never write to the same one.
class RunStore {
public:
    explicit RunStore(Storage& storage) : m_storage(storage) {}

    bool has(const QString& name, Record record) const;
    std::optional<Run> find(const QString& name, Record record) const;
    void add(const QString& name, Record record, const Run& run);
    void remove(const QString& name, Record record);
    /// Tries again to write the runs that could not be written.
    void storeUnsaved();

private:
    QString pathOf(const QString& name, Record record) const;
    /// Returns whether it worked.
    bool write(const QString& path, const Run& run);

    Storage& m_storage;
    std::map<QString, Run> m_unsaved; ///< by path
};

} // namespace raymaze
