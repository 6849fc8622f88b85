#pragma once

#include "core/robots/RobotsState.h"

namespace raymaze {

// The upgrades that act by themselves. Those that change a shot or a hit do so where that is
// handled.

inline constexpr int dashTicks = 20;

/// Starts a dash if the command asks for one, and moves the player during it.
void dash(RobotsState& state, Command command, RobotsEvents& events);
void dischargeCoil(RobotsState& state, RobotsEvents& events);
/// Rewards the player if a bolt has just passed close by, in a tick's flight of `stride`.
void graze(RobotsState& state, const Bolt& bolt, double stride, RobotsEvents& events);

inline constexpr int upgradesOffered = 3;
/// Draws the upgrades that are offered after the present floor, from those not yet taken.
std::vector<Upgrade> drawOffer(const RobotsState& state);

} // namespace raymaze
