#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace raymaze {

/// Notices changes to some files, also when a program saves by putting a new file in their place.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher();

    void setFiles(const QStringList& paths);

signals:
    void mayHaveChanged();

private:
    void watch();

    QStringList m_paths;
    QFileSystemWatcher m_watcher;
    QTimer m_debounce;
};

} // namespace raymaze
