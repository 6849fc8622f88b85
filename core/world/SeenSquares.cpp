#include "core/world/SeenSquares.h"

#include "core/maze/GridWalk.h"
#include "core/world/World.h"

namespace raymaze {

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
    // Doors and barriers change what is in sight, also of one who stands still.
    if (doorsOpen != m_doorsOpen || world.flippedAtTick != m_flippedAtTick)
        lookRound(world, world.player.position);
    m_doorsOpen = doorsOpen;
    m_flippedAtTick = world.flippedAtTick;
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
