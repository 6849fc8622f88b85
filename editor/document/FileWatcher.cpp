#include "editor/document/FileWatcher.h"

#include <QFileInfo>

namespace raymaze {

FileWatcher::FileWatcher()
{
    // A file is often written in several steps.
    m_debounce.setSingleShot(true);
    m_debounce.setInterval(std::chrono::milliseconds(200));
    m_debounce.callOnTimeout(this, [this] {
        watch();
        emit mayHaveChanged();
    });
    const auto settle = [this] {
        if (!m_debounce.isActive())
            m_debounce.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, settle);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, settle);
}

void FileWatcher::setFiles(const QStringList& paths)
{
    m_paths = paths;
    watch();
}

// QFileSystemWatcher forgets a file that is replaced, so its folder is watched for its return.
void FileWatcher::watch()
{
    QStringList wanted;
    for (const QString& path : std::as_const(m_paths))
        wanted << path << QFileInfo(path).path();
    for (const QString& watched : m_watcher.files() + m_watcher.directories()) {
        if (wanted.removeAll(watched) == 0)
            m_watcher.removePath(watched);
    }
    for (const QString& path : std::as_const(wanted)) {
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
}

} // namespace raymaze
