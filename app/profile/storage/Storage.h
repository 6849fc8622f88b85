#pragma once

#include "core/base/FileError.h"
#include "core/formats/IniFile.h"
#include "core/formats/TextFile.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QObject>
#include <QThreadPool>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <vector>

namespace raymaze {

/// Where stored data lives, the thread that writes it, and the warnings about it. The data itself
/// is reached through a StoredFile or a StoredFolder.
class Storage : public QObject {
    Q_OBJECT

public:
    struct Folders {
        QString settings;
        QString data;

        /// Returns the platform's usual places, or $RAYMAZE_HOME for both.
        static Folders standard();
    };

    explicit Storage(Folders folders);

    QString settingsPath(const QString& name) const { return m_folders.settings + u'/' + name; }
    QString dataPath(const QString& name) const { return m_folders.data + u'/' + name; }
    QString editorStatePath() const { return settingsPath("editor.ini"); }
    QString recoveryFolder() const { return dataPath("recovery"); }

    /// Waits until every change has been written, and tries those that have failed once more. No
    /// store needs this for its own sake: it is for the end of the program.
    void finishWriting();

    void report(const QString& text, const QString& details);

signals:
    /// Sent from the event loop, so that trouble met at start-up finds the window.
    void trouble(const QString& text, const QString& details);

private:
    friend class StoreAccess;

    /// Writes a store's changes, and returns whether all of them are on the disk.
    using Writer = std::function<bool()>;

    /// Queues a writer. Writers run one at a time, in the order of their latest changes.
    void schedule(const Writer& writer);
    /// Runs a writer one last time and waits for it. It is never called again.
    void retire(const Writer& writer);
    void writeQueue();
    /// Reports only the first trouble of that subject.
    void reportOnce(const QString& subject, const QString& text, const QString& details);

    Folders m_folders;
    std::mutex m_mutex;
    std::condition_variable m_becameIdle;
    std::vector<const Writer*> m_queue;
    std::vector<const Writer*> m_failed;
    bool m_isWriting = false;
    QStringList m_reportedSubjects;
    // This is the last member, so that its thread has ended before the others are destroyed.
    QThreadPool m_thread;
};

/// How a value is kept in a file.
template <typename Value>
struct StoredFormat {
    std::function<Loaded<Value>(const QString& path)> read;
    /// Replaces the file whole, or leaves it as it was.
    std::function<std::optional<FileError>(const QString& path, const Value&)> write;
    /// Optional: what is still good in a damaged file.
    std::function<Loaded<Value>(const QString& path)> salvage;
};

/// Whether the player is told of trouble with a file. A dispensable one costs nothing that was
/// earned if it is lost.
enum class Worth { Precious, Dispensable };

/// What StoredFile and StoredFolder have in common: a place in the queue of writes, and one way of
/// dealing with files that cannot be locked, read or written. Any thread may call it.
class StoreAccess {
    Q_DECLARE_TR_FUNCTIONS(StoreAccess)

public:
    StoreAccess(Storage& storage, Worth worth, std::function<bool()> writeChanges);
    /// Waits for the store's changes to be written, so it must be the store's last member.
    ~StoreAccess();
    Q_DISABLE_COPY_MOVE(StoreAccess)

    void scheduleWrite() { m_storage.schedule(m_writeChanges); }

    /// Keeps other running copies from changing a file between its reading and its writing. Null,
    /// after a warning, if that fails. Reading alone needs no lock.
    std::unique_ptr<QLockFile> lock(const QString& path) const;

    /// Returns false if the file may be sound, and this copy merely cannot read it.
    static bool isDamage(const FileError& error);
    void reportUnreadable(const QString& path, const FileError& error) const;
    /// Reports a folder that cannot be read. To Qt, such a folder is merely empty.
    void checkFolder(const QString& path) const;
    /// Warns if there is an error, and returns whether there is none.
    bool confirmWritten(const QString& path, const std::optional<FileError>& error) const;
    bool remove(const QString& path) const;

    /// Keeps a damaged file under another name, and says so. If there is `writeGoodPart`, that
    /// fills its place. A failure leaves the file where it was, and returns false.
    bool setAside(const QString& path, const FileError& damage,
                  const std::function<std::optional<FileError>()>& writeGoodPart = {}) const;

private:
    Storage& m_storage;
    Worth m_worth;
    Storage::Writer m_writeChanges;
};

/// Makes the format of a text file from its reader and its writer in `core/formats`.
template <typename Value>
StoredFormat<Value> textFormat(Loaded<Value> (*parse)(const QString&),
                               QByteArray (*bytesOf)(const Value&))
{
    return {
        .read = [parse](const QString& path) { return readTextFile(path).then(parse); },
        .write = [bytesOf](const QString& path,
                           const Value& value) { return writeReadableFile(path, bytesOf(value)); }};
}

inline StoredFormat<QVariantMap> iniFormat()
{
    return {.read = readIniFile, .write = writeIniFile, .salvage = salvageIniFile};
}

inline void removeInAnyCase(QVariantMap& values, const QStringList& keys)
{
    values.removeIf([&keys](QVariantMap::iterator line) {
        return keys.contains(line.key(), Qt::CaseInsensitive);
    });
}

/// Makes the change that sets some values of an INI file, and keeps the others.
inline auto settingValues(QVariantMap values)
{
    return [values = std::move(values)](QVariantMap& all) {
        // On Windows, a key that was typed in other letter case would overwrite the new value.
        removeInAnyCase(all, values.keys());
        all.insert(values);
    };
}

/// Makes the format of a JSON cache. What cannot be parsed counts as empty.
inline StoredFormat<QJsonObject> cacheFormat()
{
    return {.read =
                [](const QString& path) {
                    return readFile(path).then([](const QByteArray& bytes) {
                        return Loaded<QJsonObject>(QJsonDocument::fromJson(bytes).object());
                    });
                },
            .write =
                [](const QString& path, const QJsonObject& cache) {
                    return writeFile(path, QJsonDocument(cache).toJson());
                }};
}

} // namespace raymaze
