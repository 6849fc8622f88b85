#pragma once

#include "core/formats/TextFile.h"

#include <QFileInfo>
#include <QFuture>
#include <QObject>
#include <QThreadPool>

#include <functional>
#include <mutex>

namespace raymaze {

/// Where stored data lives, and what happens when it cannot be read or written.
class Storage : public QObject {
    Q_OBJECT

public:
    struct Folders {
        QString settings;
        QString data;

        /// The platform's usual places, or $RAYMAZE_HOME for both.
        static Folders standard();
    };

    explicit Storage(Folders folders);
    ~Storage() override;

    /// Does work on files on another thread, after the work that was given before, so that play
    /// goes on meanwhile. Whatever the work touches is out of bounds until finishWriting().
    void writeInBackground(std::function<void()> work);
    void finishWriting() const;

    QString settingsPath() const { return m_folders.settings + "/settings.ini"; }
    QString recordsPath() const { return m_folders.data + "/records.json"; }
    QString progressPath() const { return m_folders.data + "/progress.json"; }
    QString packProgressPath() const { return m_folders.data + "/pack-progress.json"; }
    QString packsFolder() const { return m_folders.data + "/packs"; }
    QString parCachePath() const { return m_folders.data + "/par-cache.json"; }
    QString recentFilesPath() const { return m_folders.settings + "/editor.ini"; }
    QString lastVisitPath() const { return m_folders.settings + "/last-visit.ini"; }
    QString runsFolder() const { return m_folders.data + "/runs"; }
    QString recoveryFolder() const { return m_folders.data + "/recovery"; }
    QString unfinishedBoardPath() const { return m_folders.data + "/uncanny.json"; }

    /// Hands a stored file's content to `use`, if there is any. Returns whether it may be replaced.
    template <typename Value, typename Use>
    bool load(const QString& path, Loaded<Value> (*parse)(const QString&), Use use)
    {
        if (!QFileInfo::exists(path))
            return true;
        const Loaded<Value> stored = readTextFile(path).then(parse);
        if (!stored)
            return dealWithUnreadable(path, stored.error());
        use(*stored);
        return true;
    }
    /// Returns whether it worked.
    bool write(const QString& path, const QByteArray& bytes);

    bool remove(const QString& path);
    /// Sets a damaged file aside and reports it, unless it is only out of this copy's reach.
    /// Returns whether its place is now free.
    bool dealWithUnreadable(const QString& path, const FileError& error);
    /// Replaces a damaged file by its good part, keeps a copy and reports it. Returns whether it
    /// worked.
    bool keepGoodPart(const QString& path, const QByteArray& damaged, const QByteArray& goodPart,
                      const QString& damage);
    void report(const QString& text, const QString& details);
    /// Reports only the first failure.
    void reportUnsaved(const QString& path, const FileError& error);

signals:
    /// Sent from the event loop, so that trouble met at start-up finds the window.
    void trouble(const QString& text, const QString& details);

private:
    bool setAside(const QString& path, const QString& damage);

    Folders m_folders;
    QThreadPool m_writer;
    QFuture<void> m_lastWork;
    std::mutex m_reportsMutex;
    QStringList m_reportedUnreadable;
    bool m_hasReportedUnsaved = false;
};

} // namespace raymaze
