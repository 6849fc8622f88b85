#include "editor/document/Document.h"

#include "core/base/Overloaded.h"
#include "core/formats/TextFile.h"
#include "editor/board/BoardDraft.h"
#include "editor/maze/MazeDraft.h"
#include "editor/rules/RulesDraft.h"

#include <QFileInfo>

namespace raymaze {

std::unique_ptr<Document> Document::of(const AnyFile& file)
{
    using Pointer = std::unique_ptr<Document>;
    return std::visit(
        Overloaded{[](const Maze& maze) -> Pointer { return std::make_unique<MazeDraft>(maze); },
                   [](const RulesDocument& rules) -> Pointer {
                       return std::make_unique<RulesDraft>(rules);
                   },
                   [](const std::vector<BoardDocument>& boards) -> Pointer {
                       return std::make_unique<BoardDraft>(boards.front());
                   },
                   [](const Run&) { return Pointer(); }},
        file);
}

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

void Document::setIssues(std::vector<Issue> issues)
{
    m_issues = std::move(issues);
    emit issuesChanged();
}

} // namespace raymaze
