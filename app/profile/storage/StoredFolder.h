#pragma once

#include "app/profile/storage/Storage.h"

#include <QDateTime>
#include <QDir>

#include <map>

namespace raymaze {

/// Values that each have a file of their own in one folder, and are read only when asked for.
///
/// A change shows at once, and is written in the background. Any thread may use the store.
template <typename Value>
class StoredFolder {
public:
    struct Entry {
        QString name;
        QDateTime changed;
    };

    /// Says whether the value in a file, which another copy may have put there, should stay.
    using Prevails = bool (*)(const Value& stored, const Value& offered);

    StoredFolder(Storage& storage, QString path, QString suffix, StoredFormat<Value> format,
                 Prevails prevails = nullptr)
        : m_path(std::move(path))
        , m_suffix(std::move(suffix))
        , m_format(std::move(format))
        , m_prevails(prevails)
        , m_access(storage, Worth::Precious, [this] { return writeChanges(); })
    {}

    QString pathOf(const QString& name) const { return m_path + u'/' + name + m_suffix; }

    /// Lists the values, the one that was changed last first.
    std::vector<Entry> entries() const
    {
        // The changes are fetched before the folder is listed, so that a file which is written in
        // between is not missed.
        const Changes changes = unwritten();
        std::vector<Entry> found;
        for (const auto& [name, change] : changes) {
            if (change.value)
                found.push_back({name, change.time});
        }
        m_access.checkFolder(m_path);
        for (const QFileInfo& file : QDir(m_path).entryInfoList({u'*' + m_suffix}, QDir::Files)) {
            const QString name = file.fileName().chopped(m_suffix.size());
            if (!changes.contains(name) && !isReplaced(name, changes))
                found.push_back({name, file.lastModified()});
        }
        std::ranges::stable_sort(found, std::greater(), &Entry::changed);
        return found;
    }

    bool contains(const QString& name) const
    {
        const Changes changes = unwritten();
        if (changes.contains(name))
            return changes.at(name).value != nullptr;
        return !isReplaced(name, changes) && hasFile(name);
    }

    /// Reads a value. Returns null if there is none or it cannot be read. A damaged file is set
    /// aside.
    std::shared_ptr<const Value> find(const QString& name) const
    {
        const Changes changes = unwritten();
        if (changes.contains(name))
            return changes.at(name).value;
        if (isReplaced(name, changes) || !hasFile(name))
            return nullptr;
        return load(pathOf(name), m_format.read);
    }

    /// Stores a value. The files in `replacedPaths` are removed once it is on the disk.
    void put(const QString& name, Value value, const QStringList& replacedPaths = {})
    {
        record(name, std::make_shared<const Value>(std::move(value)), replacedPaths);
    }

    void remove(const QString& name) { record(name, nullptr, {}); }

    /// Reads a file that an earlier release has left, to put() it in the folder.
    std::shared_ptr<const Value>
    load(const QString& path, const std::function<Loaded<Value>(const QString&)>& read) const
    {
        Loaded<Value> value = read(path);
        if (value)
            return std::make_shared<const Value>(std::move(*value));
        if (!QFileInfo::exists(path))
            return nullptr;
        if (!StoreAccess::isDamage(value.error()))
            m_access.reportUnreadable(path, value.error());
        else if (const auto lock = m_access.lock(path);
                 lock && QFileInfo::exists(path) && !read(path))
            m_access.setAside(path, value.error());
        return nullptr;
    }

private:
    struct Change {
        /// Null for a removal.
        std::shared_ptr<const Value> value;
        QStringList replacedPaths;
        QDateTime time;
    };
    using Changes = std::map<QString, Change>;

    Changes unwritten() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_unwritten;
    }

    bool isReplaced(const QString& name, const Changes& changes) const
    {
        return std::ranges::any_of(changes, [path = pathOf(name)](const auto& entry) {
            return entry.second.replacedPaths.contains(path);
        });
    }

    bool hasFile(const QString& name) const
    {
        const bool exists = QFileInfo::exists(pathOf(name));
        if (!exists)
            m_access.checkFolder(m_path);
        return exists;
    }

    void record(const QString& name, std::shared_ptr<const Value> value,
                const QStringList& replacedPaths)
    {
        {
            const std::scoped_lock lock(m_mutex);
            // No two changes have the same time, since that is what orders them.
            m_lastTime = std::max(QDateTime::currentDateTimeUtc(), m_lastTime.addMSecs(1));
            for (auto& [other, change] : m_unwritten)
                change.replacedPaths.removeAll(pathOf(name));
            Change& change = m_unwritten[name];
            change = {std::move(value), change.replacedPaths + replacedPaths, m_lastTime};
        }
        m_access.scheduleWrite();
    }

    bool writeChanges()
    {
        bool areAllWritten = true;
        for (const auto& [name, change] : unwritten()) {
            const QString path = pathOf(name);
            if (!change.value)
                m_written.erase(path);
            const bool isWritten =
                (change.value ? write(path, *change.value, change.time) : m_access.remove(path)) &&
                std::ranges::all_of(change.replacedPaths,
                                    [this](const QString& old) { return m_access.remove(old); });
            const std::scoped_lock lock(m_mutex);
            if (isWritten && m_unwritten.at(name).time == change.time)
                m_unwritten.erase(name);
            areAllWritten = areAllWritten && isWritten;
        }
        return areAllWritten;
    }

    bool write(const QString& path, const Value& value, const QDateTime& time)
    {
        QDir().mkpath(m_path);
        const auto lock = m_access.lock(path);
        if (!lock)
            return false;
        if (QFileInfo::exists(path)) {
            const Loaded<Value> stored = m_format.read(path);
            if (stored && m_prevails && m_prevails(*stored, value))
                return true;
            if (!stored && !StoreAccess::isDamage(stored.error())) {
                m_access.reportUnreadable(path, stored.error());
                return false;
            }
            if (!stored && !m_access.setAside(path, stored.error()))
                return false;
        } else if (m_written.contains(path) && !m_prevails(value, m_written.at(path))) {
            // Another copy has removed it, and this one has nothing new to say.
            return true;
        }
        if (!m_access.confirmWritten(path, m_format.write(path, value)))
            return false;
        if (m_prevails)
            m_written.insert_or_assign(path, value);
        if (QFile file(path); file.open(QIODevice::Append))
            file.setFileTime(time, QFileDevice::FileModificationTime);
        return true;
    }

    const QString m_path;
    const QString m_suffix;
    const StoredFormat<Value> m_format;
    const Prevails m_prevails;

    mutable std::mutex m_mutex;
    Changes m_unwritten;
    QDateTime m_lastTime = QDateTime::fromMSecsSinceEpoch(0);

    /// By path. Only the writer uses it.
    std::map<QString, Value> m_written;

    StoreAccess m_access;
};

} // namespace raymaze
