#include "render/print/SheetFigures.h"

#include "core/maze/Solver.h"
#include "core/wording/SquareWords.h"
#include "render/plan/PlanPainter.h"
#include "render/plan/SquareMarks.h"
#include "render/print/PdfPages.h"

namespace raymaze {

void SheetFigures::paintMaze(QPainter& painter, const QRectF& target, const Maze& maze,
                             bool withRoute, const ProgressCallback& reportProgress)
{
    PlanPainter plan(painter, target, QRectF(0, 0, maze.grid.width(), maze.grid.height()));
    plan.drawMazeInInk(
        maze, [&](int percentOfWalls) { return mayGoOn(reportProgress, percentOfWalls, 200); });
    if (!mayGoOn(reportProgress, 2, 4))
        return;
    if (withRoute)
        plan.drawPath(centresOf(maze, shortestRouteOf(maze)), QColor(0xd0, 0x20, 0x80));
    plan.drawMarkers();
}

double SheetFigures::layOutLegend(const std::set<SquareKind>& kinds, double width,
                                  QPainter* painter)
{
    constexpr double columnWidth = 175;
    constexpr double markSide = 16;
    const int columns = std::max(int(width / columnWidth), 1);
    int count = 0;
    for (const SquareKind kind : kinds) {
        if (kind == SquareKind::Wall || kind == SquareKind::Floor)
            continue;
        const int row = count / columns;
        const QRectF entry(count % columns * columnWidth, row * PdfPages::lineHeight, columnWidth,
                           PdfPages::lineHeight);
        ++count;
        if (!painter)
            continue;
        painter->drawText(entry.adjusted(markSide + 6, 0, 0, 0),
                          Qt::AlignVCenter | Qt::TextDontClip, SquareWords::name(kind));
        painter->save();
        painter->translate(entry.left() + 1, entry.center().y() - markSide / 2);
        painter->scale(markSide, markSide);
        drawSquareMark(*painter, kind, {});
        painter->restore();
    }
    const int rows = (count + columns - 1) / columns;
    return rows * PdfPages::lineHeight;
}

void SheetFigures::paintRoomForWorking(QPainter& painter, const QRectF& target, bool hasCode)
{
    QStringList labels{tr("Route")};
    if (hasCode)
        labels = QStringList{tr("Code"), tr("Sequence")} + labels;
    const int lineCount = int(target.height() / PdfPages::lineHeight);
    // Under room for working out a code, the route gets two lines.
    const int firstLabelled = hasCode ? lineCount - int(labels.size()) - 1 : 0;
    painter.save();
    for (int line = 0; line < lineCount; ++line) {
        const double y = target.bottom() - (lineCount - 1 - line) * PdfPages::lineHeight;
        painter.setPen(QPen(QColor(0xb0, 0xb0, 0xb0), 0.6));
        painter.drawLine(QLineF(target.left(), y, target.right(), y));
        painter.setPen(QColor(0x58, 0x58, 0x58));
        painter.drawText(QPointF(target.left(), y - 4), labels.value(line - firstLabelled));
    }
    painter.restore();
}

} // namespace raymaze
