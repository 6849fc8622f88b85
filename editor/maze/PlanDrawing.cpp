#include "editor/maze/PlanDrawing.h"

#include "core/validation/MazeAnalysis.h"
#include "render/plan/PlanPainter.h"

#include <QIcon>
#include <QPainter>

namespace raymaze {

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

QIcon iconOf(SquareKind kind)
{
    QPixmap picture(64, 64);
    picture.fill(Qt::black);
    QPainter painter(&picture);
    {
        PlanPainter plan(painter, picture.rect(), {-0.1, -0.1, 1.2, 1.2});
        plan.drawMaze({.grid = Grid<SquareKind>(1, 1, kind)});
        plan.drawMarkers();
    }
    // Or the wall would be black on black.
    painter.setPen(QPen(Qt::gray, 6));
    painter.drawRect(picture.rect());
    painter.end();
    return picture;
}

} // namespace raymaze
