#include "editor/window/EditorState.h"

#include "core/formats/IniFile.h"

#include <QSettings>

namespace raymaze {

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
    std::ignore = changeIniFile(m_path, {{"geometry", workspace.geometry},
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
    std::ignore = changeIniFile(m_path, {{"recentFiles", files.mid(0, mostRecentFiles)}});
}

} // namespace raymaze
