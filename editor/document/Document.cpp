#include "editor/document/Document.h"

#include "core/formats/TextFile.h"

#include <QFileInfo>

namespace raymaze {

namespace {

QString nameOfCommand(const QUndoCommand* command)
{
    return command ? static_cast<const NamedCommand*>(command)->name() : QString();
}

} // namespace

Document::Document()
{
    connect(&m_work, &QFutureWatcherBase::progressValueChanged, this, &Document::progressed);
    connect(&m_work, &QFutureWatcherBase::finished, this, [this] {
        emit progressed(-1);
        // Taken out first, because it may start other work.
        const std::function<void()> finish = std::exchange(m_finishWork, nullptr);
        if (!m_work.isCanceled())
            finish();
    });
}

Document::~Document()
{
    cancelWork();
}

void Document::followWork(const QFuture<void>& work, std::function<void()> finish)
{
    cancelWork();
    m_finishWork = std::move(finish);
    m_work.setFuture(work);
    emit progressed(0);
}

QString Document::displayName() const
{
    return m_path.isEmpty() ? wordsOf(m_workingTitle) + u'.' + suffix()
                            : QFileInfo(m_path).fileName();
}

QString Document::undoName() const
{
    return nameOfCommand(m_undoStack.command(m_undoStack.index() - 1));
}

QString Document::redoName() const
{
    return nameOfCommand(m_undoStack.command(m_undoStack.index()));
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
