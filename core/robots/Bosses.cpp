#include "core/robots/Bosses.h"

#include "core/robots/Damage.h"
#include "core/robots/RobotTravel.h"
#include "core/world/Collision.h"
#include "core/world/Sight.h"

#include <algorithm>

namespace raymaze {
namespace {

/// Returns the attacks that a boss makes in turn, in one of its phases.
std::vector<BossAttack> attacksOf(Boss boss, int phase)
{
    using enum BossAttack;
    using Phases = std::array<std::vector<BossAttack>, bossPhases>;
    switch (boss) {
    case Boss::Overseer: return Phases{{{Fan}, {Ring, Fan, Fan}, {Ring, Fan}}}.at(phase);
    case Boss::Ram: return Phases{{{Charge}, {Ring, Charge}, {Fan, Ring, Charge}}}.at(phase);
    case Boss::Hive: return Phases{{{Beam}, {Fan, Beam}, {Ring, Beam, Fan}}}.at(phase);
    }
    return {};
}

const BossStats& statsOf(const RobotsState& state, const Robot& boss)
{
    return state.tuning.of(bossOf(boss.kind));
}

void rest(const RobotsState& state, Robot& boss)
{
    constexpr std::array percentByPhase{100, 75, 50};
    boss.strikeTicks = 0;
    boss.reloadTicks =
        statsOf(state, boss).restTicks * percentByPhase.at(phaseOf(boss, state.tuning)) / 100;
}

void goOnCharging(RobotsState& state, Robot& ram, RobotsEvents& events)
{
    const Vec2 stride = ram.facing * (state.tuning.chargeSpeed / ticksPerSecond);
    const Vec2 wanted = ram.position + stride;
    ram.position = slide(state.world, ram.position, stride, ram.bodyRadius());
    const Vec2 toPlayer = state.world.player.position - ram.position;
    if (length(toPlayer) < ram.bodyRadius() + Player::radius + 0.05 &&
        dot(toPlayer, ram.facing) > 0 && state.world.ticks >= state.safeUntilTick) {
        hurtPlayer(state, ram.facing * -1, ram.kind, events);
        rest(state, ram);
    } else if (length(ram.position - wanted) > 0.2 * length(stride) || --ram.strikeTicks == 0) {
        ram.staggerTicks = state.tuning.dazeTicks;
        events.push_back({RobotsEvent::Kind::BossCrashes,
                          ram.position + ram.facing * ram.bodyRadius(), ram.kind});
        rest(state, ram);
    }
}

void goOnWithBeam(RobotsState& state, Robot& boss, RobotsEvents& events)
{
    const Vec2 player = state.world.player.position;
    turnTowards(boss, player - boss.position, state.tuning.beamTurnSpeed);
    // One warning is answered by one hit at most.
    const bool hits = lanesOf(state, boss).front().touchesPlayerAt(player) &&
                      state.world.ticks >= state.safeUntilTick &&
                      isLineClear(state.world, boss.position, player);
    if (hits)
        hurtPlayer(state, boss.facing * -1, boss.kind, events);
    if (hits || --boss.strikeTicks == 0)
        rest(state, boss);
}

void strike(RobotsState& state, Robot& boss, RobotsEvents& events)
{
    events.push_back({.kind = RobotsEvent::Kind::BossStrikes,
                      .position = boss.position,
                      .robot = boss.kind,
                      .attack = boss.attack});
    switch (boss.attack) {
    case BossAttack::Fan:
    case BossAttack::Ring:
        for (const Lane& lane : lanesOf(state, boss))
            state.bolts.push_back({lane.from, lane.direction, lane.length, boss.kind});
        rest(state, boss);
        break;
    case BossAttack::Charge:
        boss.strikeTicks = int(bossReach / state.tuning.chargeSpeed * ticksPerSecond);
        break;
    case BossAttack::Beam: boss.strikeTicks = state.tuning.beamTicks; break;
    }
    boss.glowTicks = 0;
}

void goOnWarning(RobotsState& state, Robot& boss, RobotsEvents& events)
{
    if (boss.glowTicks < ticksOfAiming(state, boss))
        turnTowards(boss, state.world.player.position - boss.position,
                    statsOf(state, boss).turnSpeed);
    if (boss.glowTicks++ == state.tuning.warningTicksOf(boss.kind))
        strike(state, boss, events);
}

/// Goes after a player who is hiding. A boss always knows where they are.
void seekPlayer(RobotsState& state, Robot& boss)
{
    if (boss.state != Robot::State::Chase || boss.unseenTicks >= ticksPerSecond)
        startChase(state.world, boss, state.world.player.square());
    ++boss.unseenTicks;
    travel(state, boss, 1.5 * statsOf(state, boss).speed);
}

/// Keeps at a middle distance, and circles the player one way and then the other.
void manoeuvre(const RobotsState& state, Robot& boss)
{
    constexpr double likedDistance = 4.5;
    const Vec2 way = state.world.player.position - boss.position;
    const double closer = std::clamp(length(way) - likedDistance, -1.0, 1.0);
    const double aside = boss.attacksMade % 2 == 0 ? 1 : -1;
    walkTowards(state.world, boss, normalised(way) * closer + rightOf(normalised(way)) * aside,
                statsOf(state, boss).speed);
}

void prepareAttack(RobotsState& state, Robot& boss, RobotsEvents& events)
{
    const Vec2 way = state.world.player.position - boss.position;
    const bool isFixed = specOf(boss.kind).isFixed;
    boss.reloadTicks = std::max(boss.reloadTicks - 1, 0);
    if (length(way) > bossReach ||
        !isLineClear(state.world, boss.position, state.world.player.position)) {
        // One that cannot follow sleeps again, or it could be shot from beyond its reach.
        if (!isFixed)
            seekPlayer(state, boss);
        else if (length(way) > bossReach)
            boss.state = Robot::State::Patrol;
        return;
    }
    boss.state = Robot::State::Aim;
    turnTowards(boss, way, statsOf(state, boss).turnSpeed);
    if (boss.kind == RobotKind::Overseer)
        manoeuvre(state, boss);
    if (boss.reloadTicks > 0 || dot(boss.facing, normalised(way)) < 0.9)
        return;
    boss.phaseOfAttack = phaseOf(boss, state.tuning);
    const std::vector<BossAttack> attacks = attacksOf(bossOf(boss.kind), boss.phaseOfAttack);
    boss.attack = attacks[boss.attacksMade++ % attacks.size()];
    boss.glowTicks = 1;
    events.push_back({.kind = RobotsEvent::Kind::BossWarns,
                      .position = boss.position,
                      .robot = boss.kind,
                      .attack = boss.attack});
}

} // namespace

double Lane::distanceTo(Vec2 point) const
{
    const double along = std::clamp(dot(point - from, direction), 0.0, length);
    return raymaze::length(point - (from + direction * along)) - halfWidth;
}

std::vector<Lane> lanesOf(const RobotsState& state, const Robot& boss)
{
    constexpr int degreesInAFan = 16;
    constexpr int degreesInARing = 20;
    std::vector<Lane> lanes;
    if (!boss.isBoss() || (boss.glowTicks == 0 && boss.strikeTicks == 0))
        return lanes;
    const auto add = [&](int degrees, double halfWidth) {
        const Vec2 direction = rotated(boss.facing, Angle::fromDegrees(degrees).direction());
        lanes.push_back(
            {boss.position, direction,
             std::min(distanceToObstacle(state.world, boss.position, direction), bossReach),
             halfWidth});
    };
    switch (boss.attack) {
    case BossAttack::Fan:
        for (int each = boss.phaseOfAttack + 1, place = -each; place <= each; ++place)
            add(place * degreesInAFan, Bolt::radius);
        break;
    case BossAttack::Ring:
        for (int degrees = 0; degrees < 360; degrees += degreesInARing)
            add(degrees, Bolt::radius);
        break;
    case BossAttack::Charge: add(0, boss.bodyRadius() + 0.05); break;
    case BossAttack::Beam: add(0, 0.1); break;
    }
    return lanes;
}

void actAsBoss(RobotsState& state, Robot& boss, RobotsEvents& events)
{
    const Vec2 player = state.world.player.position;
    if (boss.isAsleep()) {
        if (length(player - boss.position) <= state.tuning.bossWakingRange &&
            isLineClear(state.world, boss.position, player)) {
            boss.state = Robot::State::Aim;
            rest(state, boss);
            events.push_back({RobotsEvent::Kind::BossWakes, boss.position, boss.kind});
        }
    } else if (boss.strikeTicks > 0 && boss.attack == BossAttack::Charge) {
        goOnCharging(state, boss, events);
    } else if (boss.strikeTicks > 0) {
        goOnWithBeam(state, boss, events);
    } else if (boss.glowTicks > 0) {
        goOnWarning(state, boss, events);
    } else {
        prepareAttack(state, boss, events);
    }
}

} // namespace raymaze
