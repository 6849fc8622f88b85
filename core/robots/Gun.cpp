#include "core/robots/Gun.h"

#include "core/maze/Sight.h"
#include "core/robots/RobotMind.h"

namespace raymaze {

ShotPath traceShot(const RobotsState& state, Vec2 from, Vec2 direction)
{
    ShotPath path{distanceToWall(*state.world.maze, from, direction)};
    for (std::size_t index = 0; index < state.robots.size(); ++index) {
        const Vec2 offset = state.robots[index].position - from;
        const double ahead = dot(offset, direction);
        if (state.robots[index].isAlive() && ahead > 0 && ahead < path.distance &&
            std::abs(dot(offset, rightOf(direction))) < Robot::radius)
            path = {ahead, index};
    }
    return path;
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

    const Vec2 direction = world.player.heading.direction();
    const ShotPath path = traceShot(state, world.player.position, direction);
    events.push_back({path.robot ? ShotHitRobot : ShotHitWall,
                      world.player.position + direction * path.distance});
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
