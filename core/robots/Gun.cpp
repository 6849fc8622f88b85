#include "core/robots/Gun.h"

#include "core/robots/RobotMind.h"
#include "core/world/Sight.h"

namespace raymaze {

namespace {

/// Bends a shot towards the nearest robot that is in sight and close to the aim, if there is one.
std::optional<ShotPath> assistedShot(const RobotsState& state, Vec2 from, Vec2 direction)
{
    std::optional<ShotPath> path;
    for (std::size_t index = 0; index < state.robots.size(); ++index) {
        const Vec2 offset = state.robots[index].position - from;
        const double ahead = dot(offset, direction);
        if (!state.robots[index].isAlive() || ahead <= 0 ||
            std::abs(dot(offset, rightOf(direction))) >=
                state.robots[index].halfWidth() + ahead * state.tuning.aimAssist)
            continue;
        const ShotPath bent{offset * (1 / length(offset)), length(offset), index};
        if ((!path || bent.distance < path->distance) &&
            distanceToObstacle(state.world, from, bent.direction) > bent.distance)
            path = bent;
    }
    return path;
}

} // namespace

ShotPath traceShot(const RobotsState& state, Vec2 from, Vec2 direction)
{
    ShotPath path{direction, distanceToObstacle(state.world, from, direction)};
    for (std::size_t index = 0; index < state.robots.size(); ++index) {
        const Vec2 offset = state.robots[index].position - from;
        const double ahead = dot(offset, direction);
        if (state.robots[index].isAlive() && ahead > 0 && ahead < path.distance &&
            std::abs(dot(offset, rightOf(direction))) < state.robots[index].halfWidth())
            path = {direction, ahead, index};
    }
    if (path.robot || state.tuning.aimAssist == 0)
        return path;
    return assistedShot(state, from, direction).value_or(path);
}

bool isArmouredAgainst(const Robot& robot, Vec2 shotDirection)
{
    constexpr double cosineOfShield = 0.5;
    return robot.kind == RobotKind::Guard && robot.glowTicks == 0 &&
           -dot(robot.facing, shotDirection) > cosineOfShield;
}

void pullTrigger(RobotsState& state, RobotsEvents& events)
{
    using enum RobotsEvent::Kind;
    const World& world = state.world;
    if (world.ticks < state.gunReadyAtTick)
        return;
    if (state.energy < state.tuning.shotCost) {
        events.push_back({OutOfEnergy, world.player.position});
        return;
    }
    state.energy -= state.tuning.shotCost;
    state.gunReadyAtTick = world.ticks + ticksBetweenShots;

    const ShotPath path = traceShot(state, world.player.position, world.player.heading.direction());
    const Vec2 end = world.player.position + path.direction * path.distance;
    if (!path.robot) {
        events.push_back({ShotHitWall, end});
        return;
    }

    Robot& robot = state.robots[*path.robot];
    if (isArmouredAgainst(robot, path.direction)) {
        events.push_back({ShotGlances, end - path.direction * robot.halfWidth(), robot.kind});
        return;
    }
    events.push_back({ShotHitRobot, end, robot.kind});
    robot.lastHitTick = world.ticks;
    if (++robot.hitsTaken >= state.tuning.toughnessOf(robot.kind)) {
        robot.state = Robot::State::Destroyed;
        robot.glowTicks = 0;
        events.push_back({RobotDestroyed, robot.position, robot.kind});
    } else if (!seesPlayer(state, robot)) {
        startle(world, robot);
    }
}

} // namespace raymaze
