#include "core/robots/RobotsGame.h"

#include "core/robots/Crowding.h"
#include "core/robots/Gun.h"
#include "core/robots/RobotMind.h"

namespace raymaze {
namespace {

void recharge(RobotsState& state, double amount)
{
    state.energy = std::min<double>(state.energy + amount, RobotsState::fullCharge);
}

/// Picks up the cell under the player, unless it would be wasted.
void takeCell(RobotsState& state, RobotsEvents& events)
{
    const Square here = state.world.player.square();
    const SquareKind kind = state.world.maze->at(here);
    const bool isWanted =
        (kind == SquareKind::ShieldCell && state.shield < RobotsState::fullCharge) ||
        (kind == SquareKind::EnergyCell && state.energy < RobotsState::fullCharge);
    if (!isWanted || !state.takenCells.insert(here).second)
        return;
    if (kind == SquareKind::ShieldCell) {
        state.shield = std::min(state.shield + state.tuning.shieldCell, RobotsState::fullCharge);
        events.push_back({RobotsEvent::Kind::ShieldCellTaken, here.centre()});
    } else {
        recharge(state, state.tuning.energyCell);
        events.push_back({RobotsEvent::Kind::EnergyCellTaken, here.centre()});
    }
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
            hurtPlayer(state, bolt.direction * -1, events);
        } else if (bolt.distanceLeft == 0 || state.world.isShutBarrier(Square::at(bolt.position))) {
            bolt.distanceLeft = 0;
            events.push_back({RobotsEvent::Kind::BoltHitWall, bolt.position});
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
    walk(state.world, command);
    for (Robot& robot : state.robots) {
        robot.positionBefore = robot.position;
        if (robot.isAlive())
            holdBarriersOpen(state.world, robot.position, robot.halfWidth());
    }
    if (state.world.outcome == Outcome::Won)
        return events;

    takeCell(state, events);
    recharge(state, double(state.tuning.energyPerSecond) / ticksPerSecond);
    if (command.fire)
        pullTrigger(state, events);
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
    RobotsScore score{.robots =
                          (int(state.robots.size()) - state.robotsLeft()) * tuning.robotScore};
    if (state.world.outcome == Outcome::Won) {
        const double sprintSeconds = state.shortestRouteSteps / state.world.tuning.speed;
        score.finish = tuning.finishScore;
        score.shield = state.shield * tuning.scorePerShield;
        score.speed = int(tuning.speedScore * std::min(sprintSeconds / state.world.seconds(), 1.0));
    }
    return score;
}

} // namespace raymaze
