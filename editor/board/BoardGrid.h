#pragma once

#include "editor/board/BoardDiagram.h"

namespace raymaze {

class BoardDraft;

/// The diagram to type into. A digit fills the cursor's tile and moves on in reading order.
class BoardGrid : public BoardDiagram {
    Q_OBJECT

public:
    explicit BoardGrid(BoardDraft& draft);

    Square cursorTile() const { return m_cursor; }
    void moveCursorTo(Square tile);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    BoardDraft& m_draft;
    Square m_cursor;
};

} // namespace raymaze
