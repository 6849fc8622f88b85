#include "render/plan/Glimpse.h"

#include "core/maze/GridWalk.h"
#include "render/scenery/MazeScene.h"

#include <QPainter>

namespace raymaze {
namespace {

struct GlimpseColours {
    QRgb above;
    QRgb wall;
    QRgb floor;
    QRgb haze;
};

constexpr GlimpseColours glimpseColoursOf(Theme theme)
{
    switch (theme) {
    case Theme::Keep: return {0x8a5a34, 0x8c93a8, 0x77716a, 0x10131c};
    case Theme::Temple: return {0x5d4c94, 0xf0c184, 0xc9773f, 0xb57a78};
    case Theme::Cellar: return {0x6b4a2c, 0xc4623c, 0x66594e, 0x1c0f0a};
    case Theme::Glacier: return {0x27466e, 0xa9dcf5, 0xdcebf5, 0x1d3f66};
    case Theme::Station: return {0x39465a, 0xaebdcc, 0x4c5868, 0x0a1420};
    case Theme::Foundry: return {0x33261f, 0xa8693c, 0x54453c, 0x2b0d04};
    case Theme::Garden: return {0x5fa5e8, 0x4f9a3e, 0xc2ab7c, 0xbfd9d6};
    }
    return {};
}

void paintView(QPainter& painter, QSize size, const Maze& maze, Square start)
{
    const GlimpseColours colours = glimpseColoursOf(themeFor(maze));
    QLinearGradient backdrop(0, 0, 0, size.height());
    backdrop.setStops(
        {{0, QColor(colours.above)}, {0.5, QColor(colours.haze)}, {1, QColor(colours.floor)}});
    painter.fillRect(QRect({}, size), backdrop);

    // From the back of the start's square, and a little askew, the view has some depth even in a
    // corridor.
    const Vec2 forward = startHeading(maze, start).turned(9 * Angle::unitsPerDegree).direction();
    const Vec2 eye = start.centre() - forward * 0.4;
    for (int column = 0; column < size.width(); ++column) {
        const double aside = (column + 0.5) / size.width() * 2 - 1;
        GridWalk ray(eye, forward + Vec2{-forward.y, forward.x} * aside);
        while (!maze.isWall(ray.square()) && !doorColour(maze.at(ray.square())) &&
               !maze.has(ThingKind::Lock, ray.square()))
            ray.advance();
        const double height = size.width() / 2.0 / std::max(ray.entry(), 0.1);
        const QRectF slice(column, (size.height() - height) / 2, 1, height);
        const int shade =
            (isEastOrWest(ray.entrySide()) ? 100 : 128) + (ray.square().x + ray.square().y) % 2 * 9;
        painter.fillRect(
            slice, QColor(colours.wall).darker(maze.isWall(ray.square()) ? shade : 2 * shade));
        QColor haze(colours.haze);
        haze.setAlphaF(float(1 - std::exp(-ray.entry() / 9)));
        painter.fillRect(slice, haze);
    }
}

void paintBlankBoard(QPainter& painter, QSize size, int tiles)
{
    painter.fillRect(QRect({}, size), QColor(0x34, 0x03, 0x08));
    const double pitch = 0.86 * size.height() / tiles;
    painter.translate(QPointF(size.width() - tiles * pitch, size.height() - tiles * pitch) / 2);
    painter.scale(pitch, pitch);
    for (const Square tile : SquareRange(tiles, tiles))
        painter.fillRect(QRectF(tile.x + 0.07, tile.y + 0.07, 0.86, 0.86),
                         QColor(0x8f, 0x2a, 0x35));
}

} // namespace

QImage glimpseOf(const ItemContent& content, QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const auto* board = std::get_if<BoardDefinition>(&content)) {
        paintBlankBoard(painter, size, board->board.size);
    } else if (const auto* maze = std::get_if<Maze>(&content)) {
        if (const std::vector<Square> starts = maze->find(SquareKind::Start); !starts.empty())
            paintView(painter, size, *maze, starts.front());
    }
    painter.end();
    return image;
}

} // namespace raymaze
