#pragma once

#include "core/base/ProgressCallback.h"
#include "core/maze/Maze.h"
#include "render/plan/PlanPainter.h"

#include <QCoreApplication>
#include <QRectF>

#include <set>

class QPainter;

namespace raymaze {

/// The drawings on a Sheet.
class SheetFigures {
    Q_DECLARE_TR_FUNCTIONS(SheetFigures)

public:
    /// Paints a maze in ink on white, in the middle of `target`. With thin walls, which are for
    /// sheets, it numbers the numberedThings().
    static void paintMaze(QPainter& painter, const QRectF& target, const Maze& maze, bool withRoute,
                          InkWalls walls, const ProgressCallback& reportProgress = {});
    /// Lists the squares of a maze's signs, pictures and locks in reading order.
    static std::vector<Square> numberedThings(const Maze& maze);

    /// The marks of some mazes, by their names.
    using Legend = std::vector<std::pair<QString, SquareContents>>;
    static Legend legendOf(const std::vector<const Maze*>& mazes);
    /// Lays out a legend, as a PdfPages::Element does.
    static double layOutLegend(const Legend& legend, double width, QPainter* painter);
    /// Paints ruled lines, and labels the last ones for the code, the sequence and the route.
    static void paintRoomForWorking(QPainter& painter, const QRectF& target, bool hasCode);
};

} // namespace raymaze
