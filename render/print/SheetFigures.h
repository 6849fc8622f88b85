#pragma once

#include "core/base/ProgressCallback.h"
#include "core/maze/Maze.h"

#include <QCoreApplication>
#include <QRectF>

#include <set>

class QPainter;

namespace raymaze {

/// The drawings of a sheet. Those that return a height are passages of PdfPages.
class SheetFigures {
    Q_DECLARE_TR_FUNCTIONS(SheetFigures)

public:
    /// In ink on white, in the middle of `target`.
    static void paintMaze(QPainter& painter, const QRectF& target, const Maze& maze, bool withRoute,
                          const ProgressCallback& reportProgress = {});
    /// What the marks on these kinds of square mean.
    static double layOutLegend(const std::set<SquareKind>& kinds, double width, QPainter* painter);
    /// Ruled lines, of which the last ones are labelled for the board's code and sequence.
    static void paintRoomForWorking(QPainter& painter, const QRectF& target, bool hasCode);
};

} // namespace raymaze
