#include "app/play/PlanView.h"

#include "app/widgets/Look.h"
#include "core/world/World.h"
#include "render/plan/PlanPainter.h"

#include <QPainter>

namespace raymaze {
namespace {

/// All that was walked, if it stays legible at this many pixels. If not, the part round the player.
/// It owes nothing to the maze's own size, which the map must not give away.
QRectF walkedArea(const World& world, int pixels)
{
    constexpr double fewestSquares = 15;
    constexpr double leastPixelsASquare = 4.5;
    constexpr double margin = 1.5;
    const Vec2 here = world.player.position;
    Vec2 low = here;
    Vec2 high = here;
    for (const Vec2 point : world.trail.path) {
        low = lowerOf(low, point);
        high = higherOf(high, point);
    }
    const double needed = std::max(high.x - low.x, high.y - low.y) + 2 * margin;
    const double side = std::max(fewestSquares, std::min(needed, pixels / leastPixelsASquare));
    const Vec2 leeway = Vec2{1, 1} * (side / 2 - margin);
    const Vec2 centre = lowerOf(higherOf(between(low, high, 0.5), here - leeway), here + leeway);
    return {centre.x - side / 2, centre.y - side / 2, side, side};
}

} // namespace

void PlanView::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_world)
        return;
    QPainter painter(this);
    look::paintPlate(painter, rect());
    const QRect inside = rect().adjusted(6, 6, -6, -6);
    const Maze& maze = *m_world->maze;
    if (m_extent == Extent::Whole) {
        PlanPainter plan(painter, inside, QRect(0, 0, maze.tiles.width(), maze.tiles.height()));
        plan.drawMaze(maze);
        plan.drawPath(m_world->trail.path);
        plan.drawMarkers();
        return;
    }
    PlanPainter plan(painter, inside,
                     walkedArea(*m_world, std::min(inside.width(), inside.height())));
    plan.drawMaze(maze, &m_world->trail.walked);
    plan.drawMarkers();
    plan.drawArrow(m_world->player.position, m_world->player.heading.direction());
}

} // namespace raymaze
