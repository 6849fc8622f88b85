#include "editor/window/EditorState.h"

#include "core/formats/IniFile.h"

#include <QFile>
#include <QSettings>

namespace raymaze {
namespace {

/// A failure costs only the layout of the window, so it is not reported.
void store(const QString& path, const QVariantMap& changes)
{
    Loaded<QVariantMap> values = QFile::exists(path) ? salvageIniFile(path) : QVariantMap();
    if (!values)
        return;
    values->insert(changes);
    std::ignore = writeIniFile(path, *values);
}

} // namespace

EditorState::Workspace EditorState::workspace() const
{
    const QSettings state(m_path, QSettings::IniFormat);
    return {.geometry = state.value("geometry").toByteArray(),
            .docks = state.value("docks").toByteArray(),
            .pageDocks = state.value("pageDocks").toMap(),
            .openFiles = state.value("openFiles").toStringList(),
            .currentFile = state.value("currentFile").toString()};
}

void EditorState::setWorkspace(const Workspace& workspace) const
{
    store(m_path, {{"geometry", workspace.geometry},
                   {"docks", workspace.docks},
                   {"pageDocks", workspace.pageDocks},
                   {"openFiles", workspace.openFiles},
                   {"currentFile", workspace.currentFile}});
}

QStringList EditorState::recentFiles() const
{
    return QSettings(m_path, QSettings::IniFormat).value("recentFiles").toStringList();
}

void EditorState::addRecentFile(const QString& file) const
{
    constexpr int mostRecentFiles = 10;
    QStringList files = QStringList{file} + recentFiles();
    files.removeDuplicates();
    store(m_path, {{"recentFiles", files.mid(0, mostRecentFiles)}});
}

} // namespace raymaze
