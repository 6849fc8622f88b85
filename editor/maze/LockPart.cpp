#include "editor/maze/LockPart.h"

#include "editor/maze/MazeDocument.h"

#include <QScopedValueRollback>

namespace raymaze {

LockPart::LockPart(MazeDocument& maze, Square lock)
    : m_maze(maze)
    , m_lock(lock)
    , m_document(*maze.value().things.at(lock).board)
    , m_page(m_document)
{
    m_document.belongTo(maze, [this](const LiveText& undoText, Document::Gesture gesture) {
        const QScopedValueRollback forwarding(m_isForwarding, true);
        m_maze.edit(
            undoText,
            [this](Maze& edited) { edited.things.at(m_lock).board = m_document.snapshot(); },
            gesture);
    });
    connect(&maze, &Document::changed, this, &LockPart::followMaze);
}

void LockPart::detach()
{
    m_maze.disconnect(this);
    m_document.cancelWork();
    m_document.leaveOwner();
}

void LockPart::followMaze()
{
    if (m_isForwarding)
        return;
    const Thing* lock = m_maze.value().contentsOf(m_lock).thing;
    if (lock && lock->board && *lock->board != m_document.value())
        m_document.followOwner(*lock->board);
    else
        emit closeRequested();
}

} // namespace raymaze
