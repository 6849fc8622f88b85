#include "core/robots/RobotsGame.h"

#include "core/robots/Crowding.h"
#include "core/robots/Damage.h"
#include "core/robots/Gun.h"
#include "core/robots/RobotMind.h"
#include "core/robots/UpgradeEffects.h"

namespace raymaze {
namespace {

/// Picks up the cell under the player, unless it would be wasted.
void takeCell(RobotsState& state, RobotsEvents& events)
{
    const Square here = state.world.player.square();
    const SquareKind kind = state.world.maze->at(here);
    const bool isWanted =
        (kind == SquareKind::ShieldCell && state.shield < RobotsState::fullCharge) ||
        (kind == SquareKind::EnergyCell && state.energy < RobotsState::fullCharge);
    if (!isWanted || !state.takenPickups.insert(here).second)
        return;
    if (kind == SquareKind::ShieldCell) {
        state.addShield(state.tuning.shieldCell);
        events.push_back({RobotsEvent::Kind::ShieldCellTaken, here.centre()});
    } else {
        state.addEnergy(state.tuning.energyCell);
        events.push_back({RobotsEvent::Kind::EnergyCellTaken, here.centre()});
    }
}

void takeWeapon(RobotsState& state, RobotsEvents& events)
{
    const Square here = state.world.player.square();
    const SquareContents contents = state.world.maze->contentsOf(here);
    if (!contents.has(ThingKind::Weapon) || !state.takenPickups.insert(here).second)
        return;
    state.arsenal.carried.insert(contents.thing->weapon);
    state.addEnergy(RobotsState::fullCharge);
    takeInHand(state, contents.thing->weapon, events);
    events.push_back({RobotsEvent::Kind::WeaponTaken, here.centre()});
}

/// Turns the win of a floor that is not the last into the choice of an upgrade.
void finishFloor(RobotsState& state, RobotsEvents& events)
{
    if (state.floor + 1 == state.floorCount())
        return;
    state.world.outcome = Outcome::Unfinished;
    state.offer = drawOffer(state);
    state.addShield(state.repairEarned());
    events.push_back({RobotsEvent::Kind::FloorFinished, state.world.player.position});
}

void awaitChoice(RobotsState& state, Command command)
{
    ++state.world.ticks;
    state.world.events.clear();
    if (command.upgrade == 0)
        return;
    state.upgrades.push_back(state.offer.at(command.upgrade - 1));
    state.enterNextFloor();
}

void flyBolts(RobotsState& state, RobotsEvents& events)
{
    const Vec2 player = state.world.player.position;
    for (Bolt& bolt : state.bolts) {
        const double stride = std::min(state.tuning.boltSpeed / ticksPerSecond, bolt.distanceLeft);
        bolt.position += bolt.direction * stride;
        bolt.distanceLeft -= stride;
        if (length(bolt.position - player) < Player::radius + Bolt::radius) {
            bolt.distanceLeft = 0;
            hurtPlayer(state, bolt.direction * -1, bolt.firedBy, events);
        } else if (bolt.distanceLeft == 0 || state.world.isShutBarrier(Square::at(bolt.position))) {
            bolt.distanceLeft = 0;
            events.push_back({RobotsEvent::Kind::BoltHitWall, bolt.position});
        } else {
            graze(state, bolt, stride, events);
        }
    }
    std::erase_if(state.bolts, [](const Bolt& bolt) { return bolt.distanceLeft == 0; });
}

} // namespace

RobotsEvents step(RobotsState& state, Command command)
{
    RobotsEvents events;
    if (state.world.outcome != Outcome::Unfinished)
        return events;
    if (!state.offer.empty()) {
        awaitChoice(state, command);
        return events;
    }
    dash(state, command, events);
    walk(state.world, command);
    for (Robot& robot : state.robots) {
        robot.positionBefore = robot.position;
        if (robot.isAlive())
            holdBarriersOpen(state.world, robot.position, robot.bodyRadius());
    }
    if (state.world.outcome == Outcome::Won) {
        finishFloor(state, events);
        return events;
    }
    takeCell(state, events);
    takeWeapon(state, events);
    state.addEnergy(double(state.tuning.energyPerSecond) / ticksPerSecond);
    useWeapon(state, command, events);
    dischargeCoil(state, events);
    for (Robot& robot : state.robots) {
        if (robot.isAlive())
            act(state, robot, events);
    }
    separateBodies(state);
    keepClearOfHeavyRobots(state);
    flyBolts(state, events);
    if (state.shield == 0)
        state.world.outcome = Outcome::Lost;
    return events;
}

RobotsScore scoreOf(const RobotsState& state)
{
    const RobotsTuning& tuning = state.tuning;
    // Most games score no treasure, and may have thousands of things.
    Findings findings = state.isExpedition() || tuning.treasureScore > 0
                            ? state.findings()
                            : Findings{state.robotsOnThisFloor()};
    const auto [destroyed, placed] = findings.robots;
    RobotsScore score{.robots = destroyed * tuning.robotScore,
                      .finish = state.floorsFinished() * tuning.finishScore,
                      .treasure = findings.things[ThingKind::Treasure].some * tuning.treasureScore};
    if (state.world.outcome != Outcome::Won)
        return score;
    score.shield = state.shield * tuning.scorePerShield;
    if (state.world.maze->scoring == Scoring::Fight) {
        score.fight = int(tuning.speedScore * state.accuracy() * destroyed / std::max(placed, 1));
    } else {
        const double sprintSeconds = state.shortestRouteSteps / state.world.tuning.speed;
        score.speed = int(tuning.speedScore * std::min(sprintSeconds / state.world.seconds(), 1.0));
    }
    return score;
}

} // namespace raymaze
