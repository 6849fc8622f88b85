#pragma once

#include "core/base/ProgressCallback.h"
#include "core/maze/Maze.h"

#include <QCoreApplication>
#include <QRectF>

#include <set>

class QPainter;

namespace raymaze {

/// The drawings on a Sheet.
class SheetFigures {
    Q_DECLARE_TR_FUNCTIONS(SheetFigures)

public:
    /// Paints a maze in ink on white, in the middle of `target`.
    static void paintMaze(QPainter& painter, const QRectF& target, const Maze& maze, bool withRoute,
                          const ProgressCallback& reportProgress = {});
    /// Lays out a legend of the marks on these kinds of square, as a PdfPages::Element does.
    static double layOutLegend(const std::set<SquareKind>& kinds, double width, QPainter* painter);
    /// Paints ruled lines, and labels the last ones for the code, the sequence and the route.
    static void paintRoomForWorking(QPainter& painter, const QRectF& target, bool hasCode);
};

} // namespace raymaze
