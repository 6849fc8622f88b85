#include "core/robots/UpgradeEffects.h"

#include "core/robots/Damage.h"
#include "core/world/Collision.h"
#include "core/world/Sight.h"

namespace raymaze {

void dash(RobotsState& state, Command command, RobotsEvents& events)
{
    Player& player = state.world.player;
    const int now = state.world.ticks;
    if (command.dash && state.isReady(Upgrade::Dash)) {
        const Vec2 push{double(command.forward), double(command.right)};
        state.dashDirection =
            rotated(player.heading.direction(), push == Vec2{} ? Vec2{1, 0} : normalised(push));
        state.triggeredAtTick[Upgrade::Dash] = now;
        state.safeUntilTick = std::max(state.safeUntilTick, now + 2 * dashTicks);
        events.push_back({RobotsEvent::Kind::Dashed, player.position});
    }
    if (state.isRunning(Upgrade::Dash) && now < state.triggeredAtTick.at(Upgrade::Dash) + dashTicks)
        player.position =
            slide(state.world, player.position,
                  state.dashDirection * (state.tuning.of(Upgrade::Dash).range / dashTicks),
                  Player::radius);
}

void dischargeCoil(RobotsState& state, RobotsEvents& events)
{
    if (!state.isReady(Upgrade::Coil))
        return;
    const Vec2 player = state.world.player.position;
    Robot* nearest = nullptr;
    double distance = state.tuning.of(Upgrade::Coil).range;
    for (Robot& robot : state.robots) {
        if (robot.isAlive() && !specOf(robot.kind).sealsExit &&
            length(robot.position - player) < distance &&
            isLineClear(state.world, player, robot.position)) {
            nearest = &robot;
            distance = length(robot.position - player);
        }
    }
    if (!nearest)
        return;
    state.triggeredAtTick[Upgrade::Coil] = state.world.ticks;
    events.push_back({RobotsEvent::Kind::CoilStrikes, nearest->position, nearest->kind, player});
    hurtRobot(state, *nearest, state.tuning.of(Upgrade::Coil).amount, events);
}

void graze(RobotsState& state, const Bolt& bolt, double stride, RobotsEvents& events)
{

    const Vec2 offset = bolt.position - state.world.player.position;
    const double past = dot(offset, bolt.direction);
    if (!state.isReady(Upgrade::Graze) || past < 0 || past > 2 * stride ||
        length(offset) > state.tuning.of(Upgrade::Graze).range)
        return;
    state.triggeredAtTick[Upgrade::Graze] = state.world.ticks;
    // Or one turret, if it were spared, would mend the whole shield.
    if (state.shield < RobotsState::fullCharge / 2)
        state.addShield(state.tuning.of(Upgrade::Graze).amount);
    state.addEnergy(RobotsState::fullCharge);
    events.push_back({RobotsEvent::Kind::Grazed, bolt.position});
}

std::vector<Upgrade> drawOffer(const RobotsState& state)
{
    std::vector offer(allUpgrades.begin(), allUpgrades.end());
    Random random(RandomStream::Upgrades, state.seed * state.floorCount() + state.floor);
    shuffle(offer, random);
    std::erase_if(offer, [&state](Upgrade upgrade) { return state.has(upgrade); });
    offer.resize(upgradesOffered);
    return offer;
}

} // namespace raymaze
