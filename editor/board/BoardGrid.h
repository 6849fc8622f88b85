#pragma once

#include "editor/board/BoardDiagram.h"

namespace raymaze {

class BoardDocument;

/// A diagram that edits a board. A typed digit fills the cursor's tile, and the cursor moves on.
class BoardGrid : public BoardDiagram {
    Q_OBJECT

public:
    explicit BoardGrid(BoardDocument& document);

    Square cursorTile() const { return m_cursor; }
    void moveCursorTo(Square tile);

    // The author can walk from the start, which picks the situation that the arrows are drawn for.

    /// Makes the next move of a shortest way to win, if there is one.
    void stepOn();
    void stepBack();
    /// Moves to the cursor's tile, if the rules allow that.
    void stepToCursor();
    /// Says how far the walk has come, or why its last step was not made.
    QString describeWalk() const;

signals:
    void walked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    QString describeCursor() const;
    void followDocument();
    void showWalk(const LiveText& refusal = {});

    BoardDocument& m_document;
    Square m_cursor;
    /// It begins with the start, and is empty only while there is no puzzle.
    std::vector<Situation> m_steps;
    LiveText m_refusal;
};

} // namespace raymaze
