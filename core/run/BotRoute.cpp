#include "core/run/BotRoute.h"

#include "core/maze/GridWalk.h"
#include "core/world/World.h"

namespace raymaze {

void BotRoute::plan(const World& world)
{
    std::vector<Square> route =
        m_errand ? world.remainingRoute({*m_errand}) : std::vector<Square>();
    if (route.empty()) {
        m_errand.reset();
        route = world.remainingRoute();
    }
    m_squares = MazeGraph(*world.maze).squaresTouched(route);
    m_step = 0;
    m_seals = world.seals;
}

void BotRoute::fetch(const World& world, Square square)
{
    if (m_errand || !m_tried.insert(square).second)
        return;
    m_errand = square;
    plan(world);
}

Vec2 BotRoute::follow(const World& world)
{
    const Player& player = world.player;
    if (m_errand == player.square()) {
        m_errand.reset();
        plan(world);
    } else if (isOutOfDate(world)) {
        plan(world);
    } else if (player.square() == m_squares[m_step] &&
               length(m_squares[m_step].centre() - player.position) < 0.4 &&
               m_step + 1 < m_squares.size()) {
        ++m_step;
    }
    return isStranded() ? Vec2{} : normalised(m_squares[m_step].centre() - player.position);
}

bool BotRoute::isOutOfDate(const World& world) const
{
    if (isStranded() || world.seals != m_seals)
        return true;
    const Square here = world.player.square();
    const Square next = m_squares[m_step];
    // Among mechanisms one wrong square can change everything, and a teleporter or a switch
    // always does. No line is clear through a secret.
    if (world.hasMechanisms || world.thingDoors.width() > 0)
        return world.hasJust(WorldEvent::Kind::Teleported) ||
               world.hasJust(WorldEvent::Kind::Switched) ||
               (here != next && (m_step == 0 || here != m_squares[m_step - 1]));
    // Otherwise only a fight takes the bot off its route.
    return specOf(world.maze->mode).hasRobots &&
           !isLineClear(*world.maze, world.player.position, next.centre());
}

} // namespace raymaze
