#include "core/robots/Damage.h"

#include "core/robots/RobotMind.h"
#include "core/world/Sight.h"

#include <deque>

namespace raymaze {
namespace {

void rebuildGeneratorsOf(RobotsState& state, const Robot& hive)
{
    for (Robot& robot : state.robots) {
        if (robot.isGeneratorOf(hive)) {
            robot.state = Robot::State::Patrol;
            robot.hitsTaken = 0;
        }
    }
    state.reviewSeals();
}

void breakSeal(RobotsState& state, RobotsEvents& events)
{
    const auto countShielded = [&state] {
        return std::ranges::count_if(state.robots, &Robot::isShielded);
    };
    const auto shieldedBefore = countShielded();
    state.reviewSeals();
    if (state.world.seals.empty())
        events.push_back({RobotsEvent::Kind::ExitOpens, state.world.player.position});
    else if (countShielded() < shieldedBefore)
        events.push_back({RobotsEvent::Kind::HiveExposed, state.world.player.position});
}

void destroy(RobotsState& state, Robot& robot, RobotsEvents& events)
{
    robot.state = Robot::State::Destroyed;
    robot.glowTicks = 0;
    robot.strikeTicks = 0;
    events.push_back({RobotsEvent::Kind::RobotDestroyed, robot.position, robot.kind});
    if (specOf(robot.kind).sealsExit)
        breakSeal(state, events);
    if (state.has(Upgrade::Siphon) && !robot.isBuilt &&
        length(robot.position - state.world.player.position) <=
            state.tuning.of(Upgrade::Siphon).range)
        state.addShield(state.tuning.of(Upgrade::Siphon).amount);
    if (state.has(Upgrade::Frenzy))
        state.triggeredAtTick[Upgrade::Frenzy] = state.world.ticks;
}

void wound(RobotsState& state, Robot& robot, int hits, RobotsEvents& events)
{
    const int phaseBefore = phaseOf(robot, state.tuning);
    robot.lastHitTick = state.world.ticks;
    robot.hitsTaken += hits;
    if (robot.hitsTaken >= state.tuning.toughnessOf(robot.kind)) {
        destroy(state, robot, events);
    } else if (robot.isBoss() && phaseOf(robot, state.tuning) > phaseBefore) {
        robot.attacksMade = 0;
        state.addEnergy(RobotsState::fullCharge);
        events.push_back({RobotsEvent::Kind::BossPhaseBegins, robot.position, robot.kind});
        if (robot.kind == RobotKind::Hive)
            rebuildGeneratorsOf(state, robot);
    } else if (!seesPlayer(state, robot)) {
        startle(state.world, robot);
    }
}

} // namespace

bool isArmouredAgainst(const Robot& robot, Vec2 shotDirection, bool pierces)
{
    constexpr double cosineOfShield = 0.5;
    if (robot.isBoss())
        return robot.isAsleep() || robot.isShielded ||
               (robot.kind == RobotKind::Ram && robot.staggerTicks == 0);
    return robot.kind == RobotKind::Guard && !pierces && robot.glowTicks == 0 &&
           -dot(robot.facing, shotDirection) > cosineOfShield;
}

void hurtRobot(RobotsState& state, Robot& robot, int hits, RobotsEvents& events)
{
    wound(state, robot, hits, events);
    if (robot.isAlive() || !state.has(Upgrade::Chain))
        return;
    const UpgradeStats& chain = state.tuning.of(Upgrade::Chain);
    for (std::deque blasts{robot.position}; !blasts.empty(); blasts.pop_front()) {
        const Vec2 blast = blasts.front();
        for (Robot& other : state.robots) {
            const Vec2 way = other.position - blast;
            if (!other.isAlive() || length(way) > chain.range ||
                isArmouredAgainst(other, normalised(way), true) ||
                !isLineClear(state.world, blast, other.position))
                continue;
            events.push_back(
                {RobotsEvent::Kind::ShotHitRobot, other.position, other.kind, blast, true});
            wound(state, other, chain.amount, events);
            if (!other.isAlive())
                blasts.push_back(other.position);
        }
    }
}

void hurtPlayer(RobotsState& state, Vec2 from, RobotKind attacker, RobotsEvents& events)
{
    using enum RobotsEvent::Kind;
    const RobotsTuning& tuning = state.tuning;
    const int now = state.world.ticks;
    if (now < state.safeUntilTick)
        return;
    state.safeUntilTick =
        now + std::max(tuning.mercyTicks, specOf(attacker).isBoss ? tuning.bossMercyTicks : 0);
    const Vec2 place = state.world.player.position + from;
    if (state.isReady(Upgrade::Aegis)) {
        state.triggeredAtTick[Upgrade::Aegis] = now;
        events.push_back({HitAbsorbed, place, attacker});
        return;
    }
    state.shield = std::max(state.shield - state.costOfAHit(), 0);
    state.lastHitBy = attacker;
    events.push_back({PlayerHit, place, attacker});
    if (state.shield == 0 && state.has(Upgrade::SecondWind) &&
        state.triggeredAtTick.try_emplace(Upgrade::SecondWind, now).second) {
        state.addShield(tuning.of(Upgrade::SecondWind).amount);
        state.safeUntilTick = now + 2 * ticksPerSecond;
        events.push_back({SecondWindTaken, place});
    }
}

} // namespace raymaze
