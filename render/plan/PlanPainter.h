#pragma once

#include "core/base/Grid.h"
#include "core/base/ProgressCallback.h"
#include "core/maze/Maze.h"

#include <QColor>
#include <QRect>

#include <functional>

class QPainter;

namespace raymaze {

/// Returns the wanted squares of an area, as one rectangle for each run of them in a row.
template <typename IsWanted>
std::vector<QRect> runsIn(QRect area, IsWanted isWanted)
{
    std::vector<QRect> runs;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            if (!isWanted(Square{x, y}))
                continue;
            if (!runs.empty() && runs.back().topRight() == QPoint(x - 1, y))
                runs.back().setRight(x);
            else
                runs.emplace_back(x, y, 1, 1);
        }
    }
    return runs;
}

/// Checks whether a square is a wall with an open square beside it, or at one of its corners.
bool isWallInSight(const Maze& maze, Square square);

/// Whether walls fill their squares, or are lines that spare the ink.
enum class InkWalls { Solid, Thin };
enum class Secrets { Shown, Hidden };

/// Draws a maze from above. It puts a painter into units of squares for as long as it lives.
class PlanPainter {
public:
    /// Fits `shown`, which is in squares, into the middle of `target`.
    PlanPainter(QPainter& painter, const QRectF& target, const QRectF& shown);
    ~PlanPainter();
    Q_DISABLE_COPY_MOVE(PlanPainter)

    /// Draws the open squares: all of them, or only those marked in `known`.
    void drawMaze(const Maze& maze, const Grid<bool>* known = nullptr);
    /// Draws the ways not yet taken, dimly and with a dot: the open squares beside those in
    /// `walked`.
    void drawOpenings(const Maze& maze, const Grid<bool>& walked);
    /// Draws the walls that are marked in `known`, so that an opening into the unknown stands out.
    void drawKnownWalls(const Maze& maze, const Grid<bool>& known);
    /// Draws the walls that touch an open square, as shapes that print sharply.
    void drawMazeInInk(const Maze& maze, InkWalls style,
                       const ProgressCallback& reportProgress = {});
    /// Draws a line that breaks off where the points jump, as they do at a teleporter.
    void drawPath(const std::vector<Vec2>& path, const QColor& colour = QColor(0xff, 0xe9, 0xb8));
    /// Draws what stands on the squares drawn so far, and on the walls beside them. Their maze must
    /// still be there.
    void drawMarkers(Secrets secrets = Secrets::Shown);
    /// Crosses out the exits among those markers.
    void drawSeals();
    /// Draws the player's arrow, longer than `squaresLong` if it would be too small to see.
    void drawArrow(Vec2 position, Vec2 forward, double squaresLong = 0.9);
    void drawViewCone(Vec2 position, Vec2 forward);

private:
    void addMarkers(const Maze& maze, const std::vector<QRect>& openRuns);
    void addMarkersOnWalls(const Maze& maze, const Grid<bool>* known);

    QPainter& m_painter;
    QRect m_squares;
    std::vector<std::pair<SquareContents, Square>> m_markers;
};

std::vector<Vec2> centresOf(const std::vector<Square>& squares);
/// Returns the centres of all the squares that a route touches.
std::vector<Vec2> centresOf(const Maze& maze, const std::vector<Square>& route);

} // namespace raymaze
