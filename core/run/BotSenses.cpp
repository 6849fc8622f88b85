#include "core/run/BotSenses.h"

#include "core/robots/Damage.h"
#include "core/world/Sight.h"

namespace raymaze {
namespace {

constexpr double botFieldOfView = 70;

bool isInView(const World& world, Vec2 point)
{
    static const double leastCosine = Angle::fromDegrees(botFieldOfView / 2).direction().x;
    return dot(normalised(point - world.player.position), world.player.heading.direction()) >
           leastCosine;
}

void keepMoreUrgent(std::optional<Observation::Enemy>& kept, const Observation::Enemy& enemy,
                    Vec2 here)
{
    const auto urgency = [here](const Observation::Enemy& one) {
        return std::pair(one.isProof, length(one.position - here));
    };
    if (!kept || urgency(enemy) < urgency(*kept))
        kept = enemy;
}

void noticeRobot(Observation& seen, const RobotsState& state, const Robot& robot)
{
    const Vec2 here = state.world.player.position;
    const double range = robot.isBoss() ? bossReach : state.tuning.sightRangeOf(robot.kind);
    if (!robot.isAlive() || robot.isAsleep() || length(robot.position - here) > range ||
        !isLineClear(state.world, here, robot.position))
        return;
    for (Lane lane : lanesOf(state, robot)) {
        // A beam follows, so it has to be given a wide berth.
        lane.halfWidth += robot.attack == BossAttack::Beam ? 1.2 : 0;
        seen.threats.push_back(lane);
    }
    if (robot.isShielded)
        return;
    const Vec2 direction = normalised(robot.position - here);
    const Observation::Enemy enemy{robot.position,
                                   robot.kind,
                                   state.tuning.toughnessOf(robot.kind) - robot.hitsTaken,
                                   robot.glowTicks > 0,
                                   isArmouredAgainst(robot, direction),
                                   isArmouredAgainst(robot, direction, true)};
    seen.hearsWarning = seen.hearsWarning || enemy.isWarning || specOf(robot.kind).sealsExit;
    keepMoreUrgent(seen.nearest, enemy, here);
    if (isInView(state.world, robot.position))
        keepMoreUrgent(seen.inView, enemy, here);
}

std::optional<Square> shieldCellInSight(const RobotsState& state)
{
    constexpr int reach = 8;
    const World& world = state.world;
    const Square here = world.player.square();
    for (const Square offset : SquareRange(2 * reach + 1, 2 * reach + 1)) {
        const Square square{here.x + offset.x - reach, here.y + offset.y - reach};
        if (world.maze->at(square) == SquareKind::ShieldCell &&
            !state.takenPickups.contains(square) &&
            isLineClear(world, world.player.position, square.centre()))
            return square;
    }
    return std::nullopt;
}

} // namespace

Observation Observation::of(const RobotsState& state)
{
    Observation seen{.shield = state.shield};
    for (const Robot& robot : state.robots)
        noticeRobot(seen, state, robot);
    for (const Bolt& bolt : state.bolts) {
        if (isInView(state.world, bolt.position))
            seen.threats.push_back(
                {bolt.position, bolt.direction, bolt.distanceLeft, Bolt::radius});
    }
    // It glances round for cells only now and then, and only when one would be of full use.
    constexpr int ticksBetweenGlances = 30;
    if (state.world.ticks % ticksBetweenGlances == 0 &&
        state.shield + state.tuning.shieldCell <= RobotsState::fullCharge)
        seen.shieldCell = shieldCellInSight(state);
    return seen;
}

} // namespace raymaze
