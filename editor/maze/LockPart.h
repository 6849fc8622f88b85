#pragma once

#include "editor/board/BoardDocument.h"
#include "editor/board/BoardPage.h"

namespace raymaze {

class MazeDocument;

/// The board of a lock, open in the usual board page. Its edits are the maze's, and it follows the
/// maze's Undo.
class LockPart : public QObject {
    Q_OBJECT

public:
    /// There must be a lock on the square.
    LockPart(MazeDocument& maze, Square lock);

    Page& page() { return m_page; }
    /// Stops the part from editing or following the maze.
    void detach();

signals:
    /// Asks to be closed, since Undo or Redo has removed the lock or changed something else.
    void closeRequested();

private:
    void followMaze();

    MazeDocument& m_maze;
    Square m_lock;
    BoardDocument m_document;
    BoardPage m_page;
    bool m_isForwarding = false;
};

} // namespace raymaze
