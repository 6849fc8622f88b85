#pragma once

#include "app/storage/Storage.h"
#include "app/storage/StoredFileLock.h"

namespace raymaze {

/// A value that only grows, in a file that several running copies share.
template <typename Value>
class MergedStore {
public:
    using Reader = Loaded<Value> (*)(const QString&);
    using Writer = QByteArray (*)(const Value&);

    /// `known` is merged with what the file holds.
    MergedStore(Storage& storage, QString path, Reader read, Writer write, Value known = {})
        : m_storage(storage)
        , m_path(std::move(path))
        , m_read(read)
        , m_write(write)
        , m_value(std::move(known))
    {
        synchronise();
    }

    /// Tries once more to store what could not be stored before.
    ~MergedStore()
    {
        m_storage.finishWriting();
        if (m_isUnsaved)
            synchronise();
    }

    Q_DISABLE_COPY_MOVE(MergedStore)

    const Value& current() const
    {
        m_storage.finishWriting();
        return m_value;
    }

    /// Merges it in, along with what other copies have stored, and stores the result in the
    /// background.
    void add(Value gained)
    {
        m_storage.writeInBackground([this, gained = std::move(gained)]() mutable {
            // Where the two differ, what was gained last prevails.
            gained.merge(m_value);
            m_value = std::move(gained);
            mergeWithFile();
        });
    }

    /// Takes in what other copies have stored, at once.
    void synchronise()
    {
        m_storage.finishWriting();
        mergeWithFile();
    }

private:
    void mergeWithFile()
    {
        const StoredFileLock lock(m_path);
        Value stored;
        const bool mayReplace =
            m_storage.load(m_path, m_read, [&](const Value& read) { stored = read; });
        m_value.merge(stored);
        m_isUnsaved = m_value != stored;
        if (m_isUnsaved && mayReplace && lock.confirmHeld(m_storage))
            m_isUnsaved = !m_storage.write(m_path, m_write(m_value));
    }

    Storage& m_storage;
    QString m_path;
    Reader m_read;
    Writer m_write;
    Value m_value;
    bool m_isUnsaved = false;
};

} // namespace raymaze
