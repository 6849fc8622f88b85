#include "core/robots/RobotsState.h"

#include "core/maze/Distances.h"
#include "core/maze/Solver.h"

namespace raymaze {

namespace {

/// Turns turrets and guards to the side from which the player can come soonest.
void faceTheStart(const World& world, std::vector<Robot>& robots)
{
    const Distances walk(*world.maze, world.player.square());
    for (Robot& robot : robots) {
        const auto stepsTo = [&](Direction side) {
            const Square next = robot.target.next(side);
            return std::pair(!walk.reaches(next), walk.to(next));
        };
        if (robot.isHeavy())
            robot.facing = vectorOf(std::ranges::min(allDirections, {}, stepsTo));
    }
}

} // namespace

RobotsState::RobotsState(World startingWorld, const RobotsTuning& robotsTuning, Seed seed)
    : world(std::move(startingWorld)), tuning(robotsTuning), random(RandomStream::Patrols, seed)
{
    const Maze& maze = *world.maze;
    for (const Square square : maze.robotSquares()) {
        robots.push_back({.position = square.centre(),
                          .positionBefore = square.centre(),
                          .target = square,
                          .travel = Direction(random.below(int(allDirections.size()))),
                          .kind = specOf(maze.at(square)).robot.value()});
        robots.back().facing = vectorOf(robots.back().travel);
    }
    if (std::ranges::any_of(robots, &Robot::isHeavy))
        faceTheStart(world, robots);
    shortestRouteSteps = routeStepsOf(maze);
}

int RobotsState::robotsLeft() const
{
    return int(std::ranges::count_if(robots, &Robot::isAlive));
}

} // namespace raymaze
