#pragma once

#include "core/maze/Maze.h"

#include <QImage>
#include <QPen>

#include <functional>
#include <memory>

class QIcon;
class QPainter;

namespace raymaze {

class PlanPainter;
struct ImportedMaze;
struct MazeAnalysis;

/// A maze and its analysis as cached pictures of one pixel a square. The time to paint them depends
/// on the size of the window, and not on that of the maze.
class PlanLayers {
public:
    struct Overlays {
        bool solution = true;
        bool distance = false;
        bool unreachable = true;
        /// The file that the maze was imported from.
        bool source = true;
    };

    /// Redraws the rows that differ from those of the last maze.
    void setMaze(std::shared_ptr<const Maze> maze);
    /// Redraws the overlays. A null analysis removes them.
    void setAnalysis(const MazeAnalysis* analysis, Overlays overlays);

    /// Paints the squares of `shown` into `target`, and then lets `paintAbove` draw over them.
    void paint(QPainter& painter, const QRectF& target, const QRectF& shown,
               const std::function<void(PlanPainter&)>& paintAbove = {}) const;

private:
    void paintPieces(QPainter& painter, const QRect& visible) const;

    std::shared_ptr<const Maze> m_maze;
    QImage m_squares;
    std::vector<std::vector<int>> m_piecesByRow;
    QImage m_tints;
    /// The route as pixels, for when lines would be too thin to see.
    QImage m_routeImage;
    std::vector<Square> m_route;
    std::vector<std::vector<Square>> m_problemPaths;
};

/// The colour of what is drawn over a plan to guide the author, such as the mirror lines.
constexpr QColor guideColour(120, 190, 255);

/// Returns a pen whose width is in pixels, whatever the zoom.
QPen cosmeticPen(const QColor& colour, double pixels, Qt::PenStyle style = Qt::SolidLine);

QIcon iconOf(SquareContents contents);

/// Paints the file that a maze was imported from over its plan, translucently, and marks the
/// squares that were hard to read. The painter and `visible` are in squares.
void paintSource(QPainter& painter, const ImportedMaze& source, const QRect& visible);

} // namespace raymaze
