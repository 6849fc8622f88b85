#include "render/print/PrintedPlan.h"

#include "core/validation/MazeAnalysis.h"
#include "render/plan/PlanPainter.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>

namespace raymaze {

namespace {

/// Returns false if it was told to stop.
bool printPlan(QPainter& painter, const QRect& target, const Maze& maze, bool withSolution,
               const ProgressCallback& reportProgress)
{
    PlanPainter plan(painter, target,
                     QRectF(-1, -1, maze.grid.width() + 2, maze.grid.height() + 2));
    plan.drawMazeInInk(
        maze, [&](int percentOfWalls) { return mayGoOn(reportProgress, percentOfWalls, 200); });
    if (!mayGoOn(reportProgress, 2, 4))
        return false;
    if (withSolution)
        plan.drawPath(centresOf(MazeAnalysis::withoutProblems(maze).route),
                      QColor(0xd0, 0x20, 0x80));
    plan.drawMarkers();
    return mayGoOn(reportProgress, 3, 4);
}

} // namespace

QByteArray planFileFor(const QString& path, const Maze& maze, bool withSolution,
                       const ProgressCallback& reportProgress)
{
    QBuffer file;
    std::ignore = file.open(QIODevice::WriteOnly);
    const QSize squares(maze.grid.width() + 2, maze.grid.height() + 2);
    if (path.endsWith(".pdf", Qt::CaseInsensitive)) {
        QPdfWriter pdf(&file);
        pdf.setTitle(maze.name);
        pdf.setPageOrientation(squares.width() > squares.height() ? QPageLayout::Landscape
                                                                  : QPageLayout::Portrait);
        QPainter painter(&pdf);
        if (!printPlan(painter, painter.viewport(), maze, withSolution, reportProgress))
            return {};
    } else {
        const int pixelsASquare =
            std::clamp(2048 / std::max(squares.width(), squares.height()), 4, 48);
        QImage image(squares * pixelsASquare, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        if (!printPlan(painter, image.rect(), maze, withSolution, reportProgress))
            return {};
        painter.end();
        image.save(&file, "PNG");
    }
    return file.data();
}

} // namespace raymaze
