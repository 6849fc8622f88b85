#include "editor/document/Document.h"

#include "core/formats/TextFile.h"

#include <QFileInfo>

namespace raymaze {

QString Document::displayName() const
{
    return m_path.isEmpty() ? m_workingTitle + u'.' + suffix() : QFileInfo(m_path).fileName();
}

std::optional<FileError> Document::saveAs(const QString& path)
{
    auto error = writeFile(path, bytes());
    if (!error) {
        m_path = path;
        m_undoStack.setClean();
    }
    return error;
}

void Document::setProblems(std::vector<ProblemEntry> problems)
{
    m_problems = std::move(problems);
    emit problemsChanged();
}

} // namespace raymaze
