#pragma once

#include "app/profile/storage/Storage.h"

#include <QFileInfo>

namespace raymaze {

/// A value in a file that several running copies share.
///
/// A change is a function. It shows in value() at once, and is made again in the background, under
/// the lock, to whatever the file holds by then. So no copy loses another's changes, and no call
/// waits for a write. Only the thread that made the store may use it.
template <typename Value>
class StoredFile {
public:
    /// It runs on either thread, so it must hold its own copy of all that it reads. Making it twice
    /// must give the same as making it once.
    using Change = std::function<void(Value&)>;
    /// Runs on the writer's thread, once a change is on the disk.
    using Sequel = std::function<void(const Value& before, const Value& after)>;

    StoredFile(Storage& storage, QString path, StoredFormat<Value> format,
               Worth worth = Worth::Precious)
        : m_path(std::move(path))
        , m_format(std::move(format))
        , m_access(storage, worth, [this] { return writeChanges(); })
    {
        refresh();
    }

    const Value& value() const { return m_value; }

    void change(Change change, Sequel sequel = {})
    {
        change(m_value);
        {
            const std::scoped_lock lock(m_mutex);
            m_unwritten.push_back({std::move(change), std::move(sequel)});
        }
        m_access.scheduleWrite();
    }

    /// Merges in a value of a kind that only grows. Where the two differ, the new one prevails.
    void add(Value gained)
    {
        change([gained = std::move(gained)](Value& value) {
            Value merged = gained;
            merged.merge(value);
            value = std::move(merged);
        });
    }

    /// Takes in what other copies have stored.
    void refresh()
    {
        // The changes are fetched before the file is read, so that one which is written in between
        // is not missed.
        const std::vector<Unwritten> changes = unwritten();
        Reading reading = read();
        if (reading.isDamaged()) {
            if (const auto lock = m_access.lock(m_path)) {
                reading = read();
                makeReplaceable(reading);
            }
        }
        if (reading.content == m_shownContent)
            return;
        m_shownContent = reading.content;
        m_value = reading.content->value;
        for (const Unwritten& each : changes)
            each.change(m_value);
    }

private:
    struct Unwritten {
        Change change;
        Sequel sequel;
    };

    struct Content {
        /// Nothing if no file holds the value.
        std::optional<QByteArray> bytes;
        Value value;
    };

    /// If the file is missing or cannot be read, the content is the best that is known.
    struct Reading {
        std::shared_ptr<const Content> content;
        std::optional<FileError> error;

        bool isDamaged() const { return error && StoreAccess::isDamage(*error); }
    };

    std::vector<Unwritten> unwritten() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_unwritten;
    }

    std::shared_ptr<const Content> lastKnown() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_lastKnown;
    }

    std::shared_ptr<const Content> remember(Content content)
    {
        const std::scoped_lock lock(m_mutex);
        m_lastKnown = std::make_shared<const Content>(std::move(content));
        return m_lastKnown;
    }

    Reading read()
    {
        const std::shared_ptr<const Content> known = lastKnown();
        if (!QFileInfo::exists(m_path)) {
            m_access.checkFolder(QFileInfo(m_path).path());
            return {known};
        }
        // Years of records take a while to parse, and the frame in which a game is won asks.
        const Loaded<QByteArray> bytes = readFile(m_path);
        if (bytes && *bytes == known->bytes)
            return {known};

        Loaded<Value> value = bytes ? m_format.read(m_path) : bytes.error();
        if (value)
            return {remember({*bytes, std::move(*value)})};
        if (StoreAccess::isDamage(value.error()) && m_format.salvage) {
            Loaded<Value> good = m_format.salvage(m_path);
            if (good)
                return {remember({std::nullopt, std::move(*good)}), value.error()};
            value = good.error();
        }
        if (!StoreAccess::isDamage(value.error()))
            m_access.reportUnreadable(m_path, value.error());
        return {known, value.error()};
    }

    /// Sets a damaged file aside, and returns whether the file may now be written. The caller holds
    /// the lock.
    bool makeReplaceable(const Reading& reading)
    {
        if (!reading.isDamaged())
            return !reading.error;
        const Value& good = reading.content->value;
        if (good == Value())
            return m_access.setAside(m_path, *reading.error);
        return m_access.setAside(m_path, *reading.error,
                                 [&] { return m_format.write(m_path, good); });
    }

    bool writeChanges()
    {
        const std::vector<Unwritten> changes = unwritten();
        if (changes.empty())
            return true;
        const auto fileLock = m_access.lock(m_path);
        if (!fileLock)
            return false;
        const Reading before = read();
        if (!makeReplaceable(before))
            return false;

        Value after = before.content->value;
        for (const Unwritten& each : changes)
            each.change(after);
        if (after != before.content->value) {
            if (!m_access.confirmWritten(m_path, m_format.write(m_path, after)))
                return false;
            const Loaded<QByteArray> bytes = readFile(m_path);
            remember({bytes ? std::optional(*bytes) : std::nullopt, after});
        }

        for (const Unwritten& each : changes) {
            if (each.sequel)
                each.sequel(before.content->value, after);
        }
        const std::scoped_lock lock(m_mutex);
        m_unwritten.erase(m_unwritten.begin(), m_unwritten.begin() + std::ssize(changes));
        return true;
    }

    const QString m_path;
    const StoredFormat<Value> m_format;

    // These two belong to the store's own thread.
    Value m_value;
    std::shared_ptr<const Content> m_shownContent;

    mutable std::mutex m_mutex;
    std::vector<Unwritten> m_unwritten;
    std::shared_ptr<const Content> m_lastKnown = std::make_shared<const Content>();

    StoreAccess m_access;
};

} // namespace raymaze
