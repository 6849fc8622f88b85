#include "core/robots/RobotMind.h"

#include "core/robots/Bosses.h"
#include "core/robots/Damage.h"
#include "core/robots/RobotTravel.h"
#include "core/world/Sight.h"

#include <algorithm>

namespace raymaze {

namespace {

constexpr int boltsInABurst = 3;

Vec2 wayToPlayer(const RobotsState& state, const Robot& robot)
{
    return state.world.player.position - robot.position;
}

bool mustWaitItsTurn(const RobotsState& state)
{
    const auto isWarning = [](const Robot& robot) {
        return robot.glowTicks > 0 && robot.kind != RobotKind::Generator;
    };
    return state.tuning.mostWarnings > 0 &&
           std::ranges::count_if(state.robots, isWarning) >= state.tuning.mostWarnings;
}

/// Spends one tick on reloading, or after that on warning. Returns true when both are over.
bool chargeUp(const RobotsState& state, Robot& robot, RobotsEvents& events)
{
    if (robot.reloadTicks > 0) {
        --robot.reloadTicks;
        return false;
    }
    if (robot.glowTicks == 0 && mustWaitItsTurn(state))
        return false;
    if (robot.glowTicks == 0)
        events.push_back({RobotsEvent::Kind::RobotWarns, robot.position, robot.kind});
    if (robot.glowTicks++ < state.tuning.warningTicksOf(robot.kind))
        return false;
    robot.glowTicks = 0;
    robot.reloadTicks = state.tuning.reloadTicks;
    return true;
}

void fireBolt(RobotsState& state, const Robot& robot, Vec2 direction, RobotsEvents& events)
{
    state.bolts.push_back({robot.position, direction,
                           distanceToObstacle(state.world, robot.position, direction), robot.kind});
    events.push_back({RobotsEvent::Kind::RobotFires, robot.position, robot.kind});
}

/// Continues a turret's burst. All its bolts follow one line, so one step aside dodges them all.
void goOnWithBurst(RobotsState& state, Robot& robot, RobotsEvents& events)
{
    if (robot.reloadTicks-- > 0)
        return;
    fireBolt(state, robot, robot.facing, events);
    robot.reloadTicks =
        --robot.boltsLeft > 0 ? state.tuning.burstGapTicks : state.tuning.reloadTicks;
}

void attackAsHunter(RobotsState& state, Robot& robot, RobotsEvents& events)
{
    const RobotsTuning& tuning = state.tuning;
    const Vec2 way = wayToPlayer(state, robot);
    if (robot.glowTicks == 0 && robot.reloadTicks == 0 &&
        length(way) > 0.7 * tuning.dischargeRange) {
        // A hunter weaves, so that the player has to aim.
        const double aside = int(robot.distanceWalked / 0.9) % 2 == 0 ? 0.35 : -0.35;
        walkTowards(state.world, robot, way + rightOf(way) * aside,
                    tuning.robotSpeed * tuning.hunterSpeedFactor);
    } else if (chargeUp(state, robot, events)) {
        events.push_back({RobotsEvent::Kind::HunterDischarges, robot.position, robot.kind});
        if (length(way) < tuning.dischargeRange)
            hurtPlayer(state, normalised(way) * -1, robot.kind, events);
    }
}

/// Builds a hunter now and then while the player is in sight, as long as one of its own is missing.
void actAsGenerator(RobotsState& state, Robot& generator, RobotsEvents& events)
{
    const bool isSeeing = seesPlayer(state, generator);
    generator.state = isSeeing ? Robot::State::Aim : Robot::State::Patrol;
    if (!isSeeing && generator.glowTicks == 0 && generator.reloadTicks == 0)
        return;
    const auto hunter = std::ranges::find_if(state.robots, [&generator](const Robot& robot) {
        return robot.isBuilt && robot.home == generator.home && !robot.isAlive();
    });
    if (hunter == state.robots.end() || !chargeUp(state, generator, events))
        return;
    generator.reloadTicks = state.tuning.buildTicks;
    const Vec2 way = normalised(wayToPlayer(state, generator));
    const Vec2 place = generator.position + way * 0.1;
    *hunter = {.position = place,
               .positionBefore = place,
               .kind = RobotKind::Hunter,
               .facing = way,
               .home = generator.home,
               .isBuilt = true};
    startle(state.world, *hunter);
    events.push_back({RobotsEvent::Kind::HunterBuilt, place, generator.kind});
}

/// Sends the patrols near a robot that has just seen the player after them.
void raiseAlarm(RobotsState& state, const Robot& caller)
{
    for (Robot& robot : state.robots) {
        if (&robot != &caller && robot.state == Robot::State::Patrol &&
            length(robot.position - caller.position) < state.tuning.alarmRange)
            startle(state.world, robot);
    }
}

void sidestep(const RobotsState& state, Robot& robot)
{
    const double aside = (state.world.ticks / 150 + robot.home.x + robot.home.y) % 2 == 0 ? 1 : -1;
    walkTowards(state.world, robot, rightOf(wayToPlayer(state, robot)) * aside,
                state.tuning.robotSpeed * state.tuning.sidestepFactor);
}

void attack(RobotsState& state, Robot& robot, RobotsEvents& events)
{
    if (robot.state == Robot::State::Patrol && state.tuning.alarmRange > 0)
        raiseAlarm(state, robot);
    if (robot.kind == RobotKind::Hunter && robot.state == Robot::State::Patrol)
        events.push_back({RobotsEvent::Kind::HunterRuns, robot.position, robot.kind});
    robot.state = Robot::State::Aim;
    robot.lastSeen = state.world.player.square();
    const Vec2 way = wayToPlayer(state, robot);
    turnTowards(robot, way,
                robot.kind == RobotKind::Guard ? state.tuning.guardTurnSpeed : nimbleTurnSpeed);

    switch (robot.kind) {
    case RobotKind::Hunter: attackAsHunter(state, robot, events); break;
    case RobotKind::Turret:
        if (chargeUp(state, robot, events)) {
            robot.facing = normalised(way);
            robot.boltsLeft = boltsInABurst;
            robot.reloadTicks = 0;
        }
        break;
    case RobotKind::Guard:
        // A guard must face the player before it can charge up.
        if (robot.glowTicks == 0 && dot(robot.facing, normalised(way)) < 0.9)
            break;
        [[fallthrough]];
    case RobotKind::Patroller:
        if (chargeUp(state, robot, events))
            fireBolt(state, robot, normalised(way), events);
        else if (!robot.isHeavy() && robot.glowTicks == 0 && state.tuning.sidestepFactor > 0)
            sidestep(state, robot);
        break;
    // These have minds of their own.
    case RobotKind::Generator:
    case RobotKind::Overseer:
    case RobotKind::Ram:
    case RobotKind::Hive: break;
    }
}

double speedOf(const RobotsTuning& tuning, const Robot& robot)
{
    const bool isChasing = robot.state == Robot::State::Chase;
    switch (robot.kind) {
    case RobotKind::Patroller: return tuning.robotSpeed * (isChasing ? tuning.chaseSpeedFactor : 1);
    case RobotKind::Hunter: return tuning.robotSpeed * (isChasing ? tuning.hunterSpeedFactor : 1);
    case RobotKind::Guard: return isChasing ? tuning.robotSpeed * tuning.guardSpeedFactor : 0;
    case RobotKind::Turret:
    case RobotKind::Generator:
    case RobotKind::Overseer:
    case RobotKind::Ram:
    case RobotKind::Hive: break;
    }
    return 0;
}

/// Lets stagger and frost wear off, and returns whether they cost the robot this tick.
bool losesTick(const World& world, Robot& robot)
{
    const bool isLost = robot.staggerTicks > 0 ||
                        (robot.frostTicks > 0 && world.ticks % (robot.isBoss() ? 5 : 2) == 0);
    robot.staggerTicks = std::max(robot.staggerTicks - 1, 0);
    robot.frostTicks = std::max(robot.frostTicks - 1, 0);
    return isLost;
}

} // namespace

bool seesPlayer(const RobotsState& state, const Robot& robot)
{
    return length(wayToPlayer(state, robot)) <= state.tuning.sightRangeOf(robot.kind) &&
           isLineClear(state.world, robot.position, state.world.player.position);
}

void startle(const World& world, Robot& robot)
{
    if (!specOf(robot.kind).isFixed && !robot.isBoss())
        startChase(world, robot, world.player.square());
}

void act(RobotsState& state, Robot& robot, RobotsEvents& events)
{
    if (losesTick(state.world, robot))
        return;
    if (robot.isBoss()) {
        actAsBoss(state, robot, events);
        return;
    }
    if (robot.kind == RobotKind::Generator) {
        actAsGenerator(state, robot, events);
        return;
    }
    if (robot.boltsLeft > 0) {
        goOnWithBurst(state, robot, events);
        return;
    }
    if (seesPlayer(state, robot)) {
        attack(state, robot, events);
        return;
    }

    robot.reloadTicks = std::max(robot.reloadTicks - 1, 0);
    if (robot.state == Robot::State::Aim)
        startChase(state.world, robot, robot.lastSeen);
    if (robot.state == Robot::State::Chase && ++robot.unseenTicks > state.tuning.searchTicks) {
        robot.state = Robot::State::Patrol;
        robot.route.clear();
    }
    if (!robot.isHeavy() || speedOf(state.tuning, robot) > 0)
        travel(state, robot, speedOf(state.tuning, robot));
}

} // namespace raymaze
