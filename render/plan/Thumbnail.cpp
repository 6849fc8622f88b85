#include "render/plan/Thumbnail.h"

#include "render/plan/PlanPainter.h"
#include "render/plan/SquareMarks.h"

namespace raymaze {
namespace {

void paintMazeThumbnail(QPainter& painter, const QRect& bounds, const Maze& maze, Secrets secrets)
{
    const int longerSide = std::max(maze.grid.width(), maze.grid.height());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, longerSide > bounds.width() / 2);
    PlanPainter plan(painter, bounds, QRectF(0, 0, maze.grid.width(), maze.grid.height()));
    plan.drawMaze(maze);
    plan.drawMarkers(secrets);
}

void paintBoardThumbnail(QPainter& painter, const QRect& bounds, const BoardDefinition& definition)
{
    const Board& board = definition.board;
    const double pitch = double(bounds.height()) / board.size;
    painter.translate((bounds.width() - bounds.height()) / 2.0, 0);
    QFont font;
    font.setPixelSize(std::max(int(0.8 * pitch), 1));
    painter.setFont(font);
    painter.setPen(Qt::white);
    for (const Square tile : board.tiles()) {
        const QRectF place(tile.x * pitch, tile.y * pitch, pitch, pitch);
        QColor colour(planWall);
        if (definition.hasStart && tile == board.start)
            colour = QColor(0x2b, 0x5a, 0x9c);
        else if (definition.hasGoal && tile == board.goal)
            colour = QColor(0x17, 0x66, 0x3c);
        painter.fillRect(place.adjusted(0.5, 0.5, -0.5, -0.5), colour);
        painter.drawText(place, Qt::AlignCenter, QString::number(board.at(tile)));
    }
}

} // namespace

QImage thumbnailOf(const ItemContent& content, QSize size, Secrets secrets)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(planInk);
    QPainter painter(&image);
    if (const auto* maze = std::get_if<Maze>(&content))
        paintMazeThumbnail(painter, image.rect(), *maze, secrets);
    else if (const auto* board = std::get_if<BoardDefinition>(&content))
        paintBoardThumbnail(painter, image.rect(), *board);
    painter.end();
    return image;
}

} // namespace raymaze
