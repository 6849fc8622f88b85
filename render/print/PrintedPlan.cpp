#include "render/print/PrintedPlan.h"

#include "core/maze/Solver.h"
#include "render/print/PlanText.h"
#include "render/print/Sheet.h"
#include "render/print/SheetFigures.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QPainter>

namespace raymaze {

namespace {

QByteArray planPng(const Maze& maze, bool withSolution, const ProgressCallback& reportProgress)
{
    const QSize squares(maze.grid.width() + 2, maze.grid.height() + 2);
    const int pixelsASquare = std::clamp(2048 / std::max(squares.width(), squares.height()), 4, 48);
    QImage image(squares * pixelsASquare, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    SheetFigures::paintMaze(painter, image.rect() - (QMargins() + pixelsASquare), maze,
                            withSolution, reportProgress);
    painter.end();

    QBuffer file;
    if (mayGoOn(reportProgress, 3, 4))
        image.save(&file, "PNG");
    return file.data();
}

} // namespace

QByteArray planFileFor(const QString& path, const Maze& maze, bool withSolution,
                       const ProgressCallback& reportProgress)
{
    if (const bool isSvg = path.endsWith(".svg", Qt::CaseInsensitive);
        isSvg || path.endsWith(".txt", Qt::CaseInsensitive)) {
        const std::vector<Square> route =
            withSolution ? MazeGraph(maze).squaresTouched(shortestRouteOf(maze))
                         : std::vector<Square>();
        return isSvg ? planAsSvg(maze, route) : planAsText(maze, route);
    }
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        return planPng(maze, withSolution, reportProgress);
    Maze named = maze;
    if (named.name.trimmed().isEmpty())
        named.name = QFileInfo(path).completeBaseName();
    const QByteArray pdf = Sheet::planPdf(named, withSolution, reportProgress);
    return mayGoOn(reportProgress, 3, 4) ? pdf : QByteArray();
}

} // namespace raymaze
