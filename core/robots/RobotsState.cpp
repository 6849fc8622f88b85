#include "core/robots/RobotsState.h"

#include "core/maze/Solver.h"

namespace raymaze {

RobotsState::RobotsState(World startingWorld, const RobotsTuning& robotsTuning, Seed seed)
    : world(std::move(startingWorld)), tuning(robotsTuning), random(RandomStream::Patrols, seed)
{
    const Maze& maze = *world.maze;
    for (const Square square : maze.find(SquareKind::Robot)) {
        robots.push_back({.position = square.centre(),
                          .positionBefore = square.centre(),
                          .target = square,
                          .travel = Direction(random.below(int(allDirections.size())))});
    }
    shortestRouteSteps = int(solve(maze, world.player.square()).route.size()) - 1;
}

int RobotsState::robotsLeft() const
{
    return int(std::ranges::count_if(robots, &Robot::isAlive));
}

} // namespace raymaze
