#pragma once

#include "core/robots/RobotsState.h"

namespace raymaze {

inline constexpr int ticksBetweenShots = ticksPerSecond / 4;

/// Where a shot ends.
struct ShotPath {
    Vec2 direction; ///< not the aim itself, if aim assist has bent it
    double distance = 0;
    std::optional<std::size_t> robot;
};

/// Finds what a shot would hit, for the gun and the crosshair alike. `direction` is a unit vector.
ShotPath traceShot(const RobotsState& state, Vec2 from, Vec2 direction);

/// Checks whether a shot glances off, as it does from the front of a guard that is not warning.
bool isArmouredAgainst(const Robot& robot, Vec2 shotDirection);

/// Fires along the player's heading, if the gun is ready and there is energy.
void pullTrigger(RobotsState& state, RobotsEvents& events);

} // namespace raymaze
