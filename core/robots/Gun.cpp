#include "core/robots/Gun.h"

#include "core/maze/Sight.h"
#include "core/robots/RobotMind.h"

namespace raymaze {

namespace {

/// Towards the nearest robot that is in sight and close to the aim.
std::optional<ShotPath> assistedShot(const RobotsState& state, Vec2 from, Vec2 direction)
{
    std::optional<ShotPath> path;
    for (std::size_t index = 0; index < state.robots.size(); ++index) {
        const Vec2 offset = state.robots[index].position - from;
        const double ahead = dot(offset, direction);
        if (!state.robots[index].isAlive() || ahead <= 0 ||
            std::abs(dot(offset, rightOf(direction))) >=
                Robot::radius + ahead * state.tuning.aimAssist)
            continue;
        const ShotPath bent{offset * (1 / length(offset)), length(offset), index};
        if ((!path || bent.distance < path->distance) &&
            distanceToWall(*state.world.maze, from, bent.direction) > bent.distance)
            path = bent;
    }
    return path;
}

} // namespace

ShotPath traceShot(const RobotsState& state, Vec2 from, Vec2 direction)
{
    ShotPath path{direction, distanceToWall(*state.world.maze, from, direction)};
    for (std::size_t index = 0; index < state.robots.size(); ++index) {
        const Vec2 offset = state.robots[index].position - from;
        const double ahead = dot(offset, direction);
        if (state.robots[index].isAlive() && ahead > 0 && ahead < path.distance &&
            std::abs(dot(offset, rightOf(direction))) < Robot::radius)
            path = {direction, ahead, index};
    }
    if (path.robot || state.tuning.aimAssist == 0)
        return path;
    return assistedShot(state, from, direction).value_or(path);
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
    events.push_back({path.robot ? ShotHitRobot : ShotHitWall,
                      world.player.position + path.direction * path.distance});
    if (!path.robot)
        return;

    Robot& robot = state.robots[*path.robot];
    robot.lastHitTick = world.ticks;
    if (++robot.hitsTaken >= state.tuning.hitsToDestroy) {
        robot.state = Robot::State::Destroyed;
        robot.glowTicks = 0;
        events.push_back({RobotDestroyed, robot.position});
    } else if (!seesPlayer(state, robot)) {
        startChase(*world.maze, robot, world.player.square());
    }
}

} // namespace raymaze
