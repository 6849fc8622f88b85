#pragma once

#include "editor/board/BoardDiagram.h"

namespace raymaze {

class BoardDocument;

/// The diagram to type into. A digit fills the cursor's tile and moves on in reading order.
class BoardGrid : public BoardDiagram {
    Q_OBJECT

public:
    explicit BoardGrid(BoardDocument& document);

    Square cursorTile() const { return m_cursor; }
    void moveCursorTo(Square tile);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    void focusInEvent(QFocusEvent* event) override;

private:
    QString describeCursor() const;

    BoardDocument& m_document;
    Square m_cursor;
};

} // namespace raymaze
