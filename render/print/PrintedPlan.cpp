#include "render/print/PrintedPlan.h"

#include "core/validation/MazeAnalysis.h"
#include "render/plan/PlanPainter.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>

namespace raymaze {

namespace {

void printPlan(QPainter& painter, const QRect& target, const Maze& maze, bool withSolution)
{
    PlanPainter plan(painter, target,
                     QRectF(-1, -1, maze.grid.width() + 2, maze.grid.height() + 2));
    plan.drawMazeInInk(maze);
    if (withSolution)
        plan.drawPath(centresOf(MazeAnalysis::withoutProblems(maze).route),
                      QColor(0xd0, 0x20, 0x80));
    plan.drawMarkers();
}

} // namespace

QByteArray planFileFor(const QString& path, const Maze& maze, bool withSolution)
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
        printPlan(painter, painter.viewport(), maze, withSolution);
    } else {
        const int pixelsASquare =
            std::clamp(2048 / std::max(squares.width(), squares.height()), 4, 48);
        QImage image(squares * pixelsASquare, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        printPlan(painter, image.rect(), maze, withSolution);
        painter.end();
        image.save(&file, "PNG");
    }
    return file.data();
}

} // namespace raymaze
