#include "core/world/LineOfSight.h"

#include "core/maze/GridWalk.h"
#include "core/world/Collision.h"
#include "core/world/World.h"

namespace raymaze {

namespace {

/// Where a ray comes into a door's panel, within the door's square.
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
        if (specOf(world.maze->at(walk.square())).solidity == Solidity::Open ||
            !world.blocksSight(walk.square()))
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

} // namespace raymaze
