#pragma once

#include <QStringList>
#include <QVariantMap>

namespace raymaze {

/// What the editor remembers from one start to the next.
class EditorState {
public:
    /// The window as it was closed.
    struct Workspace {
        QByteArray geometry;
        QByteArray docks;
        QVariantMap pageDocks;
        QStringList openFiles;
        QString currentFile;
    };

    explicit EditorState(QString path) : m_path(std::move(path)) {}

    Workspace workspace() const;
    QStringList recentFiles() const;

    // Where writing fails, the file stays as it was, which is not worth a warning.
    void setWorkspace(const Workspace& workspace) const;
    void addRecentFile(const QString& file) const;

private:
    QString m_path;
};

} // namespace raymaze
