#include "core/world/Sight.h"

#include "core/maze/GridWalk.h"
#include "core/world/Collision.h"
#include "core/world/World.h"

namespace raymaze {
namespace {

/// Returns the distance at which a ray hits a door's panel, if it does so in the door's square.
std::optional<double> distanceToPanel(const Box& panel, const GridWalk& walk, Vec2 from,
                                      Vec2 direction)
{
    const bool isThinInX = panel.high.x - panel.low.x < 1;
    const auto through = [isThinInX](Vec2 vector) { return isThinInX ? vector.x : vector.y; };
    const double atEntry = through(from + direction * walk.entry());
    if (atEntry >= through(panel.low) && atEntry <= through(panel.high))
        return walk.entry();
    if (through(direction) == 0)
        return std::nullopt;
    const double distance =
        (through(through(direction) > 0 ? panel.low : panel.high) - through(from)) /
        through(direction);
    return distance >= walk.entry() && distance <= walk.exit() ? std::optional(distance)
                                                               : std::nullopt;
}

} // namespace

double distanceToObstacle(const World& world, Vec2 from, Vec2 direction, double limit)
{
    GridWalk walk(from, direction);
    for (; walk.entry() <= limit; walk.advance()) {
        if (!world.blocksSight(walk.square()))
            continue;
        if (!world.isShutDoor(walk.square()) ||
            doorShape(*world.maze, walk.square()) == DoorShape::Block)
            break;
        if (const auto distance =
                distanceToPanel(obstacleOn(world, walk.square()).value(), walk, from, direction))
            return *distance;
    }
    return walk.entry();
}

void SeenSquares::follow(const World& world)
{
    const std::vector<Vec2>& path = world.trail.path;
    const std::size_t doorsOpen = world.doorOpenedAtTick.size();
    if (m_placesLookedFrom == 0 || path.size() < m_placesLookedFrom || doorsOpen < m_doorsOpen) {
        m_isSeen = Grid<bool>(world.maze->grid.width(), world.maze->grid.height());
        m_placesLookedFrom = 0;
    }

    for (; m_placesLookedFrom < path.size(); ++m_placesLookedFrom)
        lookRound(world, path[m_placesLookedFrom]);
    // Doors and barriers change what is in sight, even while the player stands still.
    if (doorsOpen != m_doorsOpen || world.barriers != m_barriers)
        lookRound(world, world.player.position);
    m_doorsOpen = doorsOpen;
    m_barriers = world.barriers;
}

void SeenSquares::lookRound(const World& world, Vec2 from)
{
    // At the end of their range, the rays are less than half a square apart.
    constexpr int rays = 200;

    const Maze& maze = *world.maze;
    for (int ray = 0; ray < rays; ++ray) {
        const Angle angle = Angle().turned(ray * Angle::fullTurn / rays);
        for (GridWalk walk(from, angle.direction());
             walk.entry() <= range && maze.grid.contains(walk.square()); walk.advance()) {
            m_isSeen[walk.square()] = true;
            if (world.blocksSight(walk.square()))
                break;
        }
    }
}

} // namespace raymaze
