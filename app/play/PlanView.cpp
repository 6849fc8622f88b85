#include "app/play/PlanView.h"

#include "app/widgets/Look.h"
#include "core/world/World.h"
#include "render/plan/PlanPainter.h"

#include <QPainter>

namespace raymaze {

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
    constexpr double reach = 11;
    const Player& player = m_world->player;
    PlanPainter plan(painter, inside,
                     {player.position.x - reach, player.position.y - reach, 2 * reach, 2 * reach});
    plan.drawMaze(maze, &m_world->trail.walked);
    plan.drawMarkers();
    plan.drawArrow(player.position, player.heading.direction());
}

} // namespace raymaze
