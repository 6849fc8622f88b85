#pragma once

#include "core/uncanny/Definitions.h"

#include <QWidget>

namespace raymaze {

class BoardDocument;

/// A board as digits, with its exits as arrows. Those of the shortest route are large and gold.
class BoardDiagram : public QWidget {
    Q_OBJECT

public:
    BoardDiagram();

    /// Shows a board, or nothing if there is none. The arrows are drawn only if there is a puzzle.
    void setBoard(const std::optional<BoardDefinition>& definition,
                  const std::optional<Puzzle>& puzzle);

protected:
    void paintEvent(QPaintEvent* event) override;
    std::optional<Square> tileUnder(QPointF point) const;
    void paintCursor(Square tile);
    const std::optional<Puzzle>& puzzle() const { return m_puzzle; }

private:
    QRectF boundsOf(Square tile) const;
    void paintTile(QPainter& painter, Square tile) const;
    void paintArrows(QPainter& painter, const Route& route) const;
    void paintBlockedLeg(QPainter& painter, Leg leg) const;

    std::optional<BoardDefinition> m_definition;
    std::optional<Puzzle> m_puzzle;
};

/// Describes a puzzle's code, sequence and shortest route, each on a line of its own.
QString solutionSummary(const Puzzle& puzzle, bool spellsOutRoute = true);

/// A diagram that edits a board. A typed digit fills the cursor's tile, and the cursor moves on.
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
