#pragma once

#include "core/maze/Maze.h"

#include <QRect>

class QPainter;

namespace raymaze {

/// Draws a maze from above. It puts a painter into units of squares for as long as it lives.
class PlanPainter {
public:
    /// `shown`, in squares, is fitted into the middle of `target`.
    PlanPainter(QPainter& painter, const QRectF& target, const QRectF& shown);
    ~PlanPainter();
    Q_DISABLE_COPY_MOVE(PlanPainter)

    /// The open squares with what stands on them: all of them, or only those marked in `known`.
    void drawMaze(const Maze& maze, const Grid<bool>* known = nullptr);
    void drawPath(const std::vector<Vec2>& path);
    void drawArrow(Vec2 position, Vec2 forward);

private:
    void drawMarker(Tile tile, Square square);

    QPainter& m_painter;
    QRect m_squares;
};

} // namespace raymaze
