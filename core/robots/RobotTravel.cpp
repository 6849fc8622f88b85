#include "core/robots/RobotTravel.h"

#include "core/world/Collision.h"

#include <algorithm>
#include <map>
#include <numbers>

namespace raymaze {

namespace {

// Robots keep to the right, by a little more than their radius, so that they pass each other.
constexpr double laneOffset = 0.23;
constexpr double arrivalDistance = 0.3;

/// Checks whether a robot may take a step. To a robot, teleporters and switches are floor.
bool mayWalk(const World& world, Square from, Direction side)
{
    return !world.isWall(from.next(side)) && !world.isShutDoor(from.next(side)) &&
           world.mayCross(from, side);
}

/// Finds a shortest route, in reverse and without `from`, or else an empty one. The search stops on
/// arrival, so its cost does not depend on the size of the maze.
std::vector<Square> chaseRoute(const World& world, Square from, Square to)
{
    // The place was in sight, so only a gate or barrier forces a detour. Robots give up long ones.
    constexpr int longestDetour = 48;
    const int mostSteps = manhattanDistance(from, to) + longestDetour;
    std::map<Square, Square> cameFrom{{from, from}};
    std::vector<std::pair<Square, int>> reached{{from, 0}};
    for (std::size_t done = 0; !cameFrom.contains(to); ++done) {
        if (done == reached.size() || reached[done].second > mostSteps)
            return {};
        const auto [square, steps] = reached[done];
        for (const Direction side : allDirections) {
            if (mayWalk(world, square, side) &&
                cameFrom.try_emplace(square.next(side), square).second)
                reached.emplace_back(square.next(side), steps + 1);
        }
    }
    std::vector<Square> route;
    for (Square square = to; square != from; square = cameFrom.at(square))
        route.push_back(square);
    return route;
}

void headFor(Robot& robot, Square next)
{
    robot.target = next;
    robot.travel = directionBetween(Square::at(robot.position), next).value_or(robot.travel);
}

void planRoute(const World& world, Robot& robot)
{
    robot.route = chaseRoute(world, Square::at(robot.position), robot.lastSeen);
    robot.target = Square::at(robot.position);
}

/// Chooses a random way on, with straight ahead twice as likely. It turns back only in a dead end.
void choosePatrolStep(const World& world, Random& random, int patrolRange, Robot& robot)
{
    const Square here = Square::at(robot.position);
    const auto strays = [&](Direction side) {
        return patrolRange > 0 && manhattanDistance(here.next(side), robot.home) >
                                      std::max(patrolRange, manhattanDistance(here, robot.home));
    };
    std::array<Direction, 4> ways{};
    int count = 0;
    for (Direction side : allDirections) {
        side = side == opposite(robot.travel) ? robot.travel : side;
        if (mayWalk(world, here, side) && !strays(side))
            ways[count++] = side;
    }
    const Direction way = count > 0 ? ways[random.below(count)] : opposite(robot.travel);
    if (mayWalk(world, here, way))
        headFor(robot, here.next(way));
}

void chooseStep(RobotsState& state, Robot& robot)
{
    if (robot.state == Robot::State::Patrol) {
        choosePatrolStep(state.world, state.random, state.tuning.patrolRange, robot);
    } else if (!robot.route.empty()) {
        headFor(robot, robot.route.back());
        robot.route.pop_back();
    }
}

Vec2 waypointOf(const Robot& robot)
{
    if (robot.isHeavy())
        return robot.target.centre();
    return robot.target.centre() + rightOf(vectorOf(robot.travel)) * laneOffset;
}

} // namespace

void travel(RobotsState& state, Robot& robot, double speed)
{
    const Square here = Square::at(robot.position);
    // A barrier that has shut in front of the robot counts as being pushed aside.
    const bool isBarred = state.world.hasMechanisms && here != robot.target &&
                          !mayWalk(state.world, here, robot.travel);
    const bool wasPushedAside =
        isBarred || (here != robot.target && here.next(robot.travel) != robot.target);
    if (wasPushedAside && robot.state == Robot::State::Chase)
        planRoute(state.world, robot);
    // A chase that has just been planned leaves at once, from wherever in its square the robot is.
    const bool hasArrived =
        here == robot.target &&
        (robot.unseenTicks == 1 || length(waypointOf(robot) - robot.position) < arrivalDistance);
    if (wasPushedAside || hasArrived)
        chooseStep(state, robot);

    const Vec2 way = waypointOf(robot) - robot.position;
    walkTowards(state.world, robot, way, speed);
    turnTowards(robot, way, robot.isHeavy() ? state.tuning.guardTurnSpeed : nimbleTurnSpeed);
}

void walkTowards(const World& world, Robot& robot, Vec2 way, double speed)
{
    const Vec2 before = robot.position;
    const double stride = std::min(speed / ticksPerSecond, length(way));
    robot.position = slide(world, robot.position, normalised(way) * stride, robot.bodyRadius());
    robot.distanceWalked += length(robot.position - before);
}

void turnTowards(Robot& robot, Vec2 way, double degreesASecond)
{
    const double turn = degreesASecond * std::numbers::pi / 180 / ticksPerSecond;
    const Vec2 wanted = normalised(way);
    if (length(wanted - robot.facing) <= turn)
        robot.facing = wanted;
    else if (way != Vec2{})
        robot.facing =
            normalised(robot.facing + rightOf(robot.facing) *
                                          (dot(way, rightOf(robot.facing)) < 0 ? -turn : turn));
}

void startChase(const World& world, Robot& robot, Square place)
{
    robot.state = Robot::State::Chase;
    robot.lastSeen = place;
    robot.glowTicks = 0;
    robot.unseenTicks = 0;
    planRoute(world, robot);
}

} // namespace raymaze
