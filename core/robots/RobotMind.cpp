#include "core/robots/RobotMind.h"

#include "core/maze/Distances.h"
#include "core/maze/Sight.h"
#include "core/world/Collision.h"

namespace raymaze {
namespace {

// Robots keep to the right, by a little more than their radius, so that they pass each other.
constexpr double laneOffset = 0.23;
constexpr double arrivalDistance = 0.3;

void headFor(Robot& robot, Square next)
{
    const Square here = Square::at(robot.position);
    robot.target = next;
    for (const Direction side : allDirections) {
        if (here.next(side) == next)
            robot.travel = side;
    }
}

void planRoute(const Maze& maze, Robot& robot)
{
    robot.route = shortestRoute(maze, Square::at(robot.position), robot.lastSeen);
    std::ranges::reverse(robot.route);
    if (!robot.route.empty())
        robot.route.pop_back();
    robot.target = Square::at(robot.position);
}

/// Any way but back, which is for dead ends. Straight on counts double.
void choosePatrolStep(const Maze& maze, Random& random, Robot& robot)
{
    const Square here = Square::at(robot.position);
    std::array<Direction, 4> ways{};
    int count = 0;
    for (Direction side : allDirections) {
        side = side == opposite(robot.travel) ? robot.travel : side;
        if (!maze.isWall(here.next(side)))
            ways[count++] = side;
    }
    const Square next = here.next(count > 0 ? ways[random.below(count)] : opposite(robot.travel));
    if (!maze.isWall(next))
        headFor(robot, next);
}

void chooseStep(RobotsState& state, Robot& robot)
{
    if (robot.state == Robot::State::Patrol) {
        choosePatrolStep(*state.world.maze, state.random, robot);
    } else if (!robot.route.empty()) {
        headFor(robot, robot.route.back());
        robot.route.pop_back();
    }
}

Vec2 waypointOf(const Robot& robot)
{
    return robot.target.centre() + rightOf(Square{}.next(robot.travel).corner()) * laneOffset;
}

void travel(RobotsState& state, Robot& robot, double speed)
{
    const Square here = Square::at(robot.position);
    const bool wasPushedAside = here != robot.target && here.next(robot.travel) != robot.target;
    if (wasPushedAside && robot.state == Robot::State::Chase)
        planRoute(*state.world.maze, robot);
    // A chase that has just been planned leaves at once, from wherever in its square the robot is.
    const bool hasArrived =
        here == robot.target &&
        (robot.unseenTicks == 1 || length(waypointOf(robot) - robot.position) < arrivalDistance);
    if (wasPushedAside || hasArrived)
        chooseStep(state, robot);

    const Vec2 way = waypointOf(robot) - robot.position;
    const double stride = std::min(speed / ticksPerSecond, length(way));
    robot.position = slide(state.world, robot.position, normalised(way) * stride, Robot::radius);
}

void aim(RobotsState& state, Robot& robot, RobotsEvents& events)
{
    robot.state = Robot::State::Aim;
    robot.lastSeen = state.world.player.square();
    if (robot.reloadTicks > 0) {
        --robot.reloadTicks;
        return;
    }
    if (robot.glowTicks == 0)
        events.push_back({RobotsEvent::Kind::RobotWarns, robot.position});
    if (robot.glowTicks++ < state.tuning.warningTicks)
        return;

    const Vec2 direction = normalised(state.world.player.position - robot.position);
    state.bolts.push_back(
        {robot.position, direction, distanceToWall(*state.world.maze, robot.position, direction)});
    events.push_back({RobotsEvent::Kind::RobotFires, robot.position});
    robot.glowTicks = 0;
    robot.reloadTicks = state.tuning.reloadTicks;
}

} // namespace

bool seesPlayer(const RobotsState& state, const Robot& robot)
{
    const Vec2 player = state.world.player.position;
    return length(player - robot.position) <= state.tuning.sightRange &&
           isLineClear(*state.world.maze, robot.position, player);
}

void startChase(const Maze& maze, Robot& robot, Square place)
{
    robot.state = Robot::State::Chase;
    robot.lastSeen = place;
    robot.glowTicks = 0;
    robot.unseenTicks = 0;
    planRoute(maze, robot);
}

void act(RobotsState& state, Robot& robot, RobotsEvents& events)
{
    if (seesPlayer(state, robot)) {
        aim(state, robot, events);
        return;
    }
    robot.reloadTicks = std::max(robot.reloadTicks - 1, 0);
    if (robot.state == Robot::State::Aim)
        startChase(*state.world.maze, robot, robot.lastSeen);
    if (robot.state == Robot::State::Chase && ++robot.unseenTicks > state.tuning.searchTicks) {
        robot.state = Robot::State::Patrol;
        robot.route.clear();
    }
    const double haste = robot.state == Robot::State::Chase ? state.tuning.chaseSpeedFactor : 1;
    travel(state, robot, state.tuning.robotSpeed * haste);
}

} // namespace raymaze
