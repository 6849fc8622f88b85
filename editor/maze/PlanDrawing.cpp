#include "editor/maze/PlanDrawing.h"

#include "core/validation/MazeAnalysis.h"
#include "editor/maze/MazeEdits.h"
#include "render/plan/PlanPainter.h"

#include <QBuffer>
#include <QIcon>
#include <QPainter>
#include <QPdfWriter>

namespace raymaze {
namespace {

void printPlan(QPainter& painter, const QRect& target, const Maze& maze, bool withSolution)
{
    PlanPainter plan(painter, target, QRectF(areaOf(maze)).adjusted(-1, -1, 1, 1));
    plan.drawMazeInInk(maze);
    if (withSolution)
        plan.drawPath(centresOf(MazeAnalysis::of(maze).route), QColor(0xd0, 0x20, 0x80));
    plan.drawMarkers();
}

} // namespace

QImage overlayImage(const Maze& maze, const MazeAnalysis& analysis, const QRect& area,
                    bool showsDistance, bool showsUnreachable)
{
    constexpr QRgb cutOff = 0xc0a02838;
    QImage image(area.size(), QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    for (const Square offset : SquareRange(area.width(), area.height())) {
        const Square square{area.x() + offset.x, area.y() + offset.y};
        const int distance = analysis.distance.valueOr(square, -1);
        QRgb& pixel = reinterpret_cast<QRgb*>(image.scanLine(offset.y))[offset.x];
        if (distance >= 0 && showsDistance) {
            const int depth = 255 * distance / std::max(analysis.farthest, 1);
            pixel = qRgb(40 + depth * 5 / 8, 70 + depth / 2, 150 - depth / 3);
        } else if (distance < 0 && showsUnreachable && !maze.isWall(square)) {
            pixel = cutOff;
        }
    }
    return image;
}

std::vector<Vec2> centresOf(const std::vector<Square>& route)
{
    std::vector<Vec2> centres(route.size());
    std::ranges::transform(route, centres.begin(), &Square::centre);
    return centres;
}

QIcon iconOf(Tile tile)
{
    QPixmap picture(64, 64);
    picture.fill(Qt::black);
    QPainter painter(&picture);
    {
        PlanPainter plan(painter, picture.rect(), {-0.1, -0.1, 1.2, 1.2});
        plan.drawMaze({.tiles = Grid<Tile>(1, 1, tile)});
        plan.drawMarkers();
    }
    // Or the wall would be black on black.
    painter.setPen(QPen(Qt::gray, 6));
    painter.drawRect(picture.rect());
    painter.end();
    return picture;
}

QByteArray planFileFor(const QString& path, const Maze& maze, bool withSolution)
{
    QBuffer file;
    std::ignore = file.open(QIODevice::WriteOnly);
    const QSize squares = areaOf(maze).size() + QSize(2, 2);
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
