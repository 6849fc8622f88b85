#pragma once

#include <QObject>

namespace raymaze {

struct FileError;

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

    QString settingsPath() const { return m_folders.settings + "/settings.ini"; }
    QString recordsPath() const { return m_folders.data + "/records.json"; }

    /// Renames a damaged file and reports it. Returns whether its place is now free.
    bool setAside(const QString& path, const QString& damage);
    /// Reports only the first failure.
    void reportUnsaved(const QString& path, const FileError& error);

signals:
    /// Sent from the event loop, so that trouble met at start-up finds the window.
    void trouble(const QString& text, const QString& details);

private:
    void report(const QString& text, const QString& details);

    Folders m_folders;
    bool m_hasReportedUnsaved = false;
};

} // namespace raymaze
