#include "render/plan/Glimpse.h"

#include "core/maze/GridWalk.h"
#include "render/art/Themes.h"
#include "render/scenery/MazeScene.h"

#include <QPainter>

namespace raymaze {
namespace {

void paintView(QPainter& painter, QSize size, const Maze& maze, Square start)
{
    const Atmosphere atmosphere = atmosphereOf(themeFor(maze));
    // As if under a lamp, because a small picture must be bright to be made out.
    const auto lit =
        [light = brighterOf(atmosphere.ambient + atmosphere.lamp, Colour::grey(1.15F))](QRgb tone) {
            return QColor((Colour::hex(tone) * light).packed());
        };
    const QColor wall = lit(atmosphere.tones.wall);
    QColor haze(atmosphere.fog.packed());
    QLinearGradient backdrop(0, 0, 0, size.height());
    backdrop.setStops(
        {{0, lit(atmosphere.tones.ceiling)}, {0.5, haze}, {1, lit(atmosphere.tones.floor)}});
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
        painter.fillRect(slice, wall.darker(maze.isWall(ray.square()) ? shade : 2 * shade));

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
