#pragma once

#include "core/robots/Gun.h"
#include "core/robots/RobotsState.h"

namespace raymaze {

/// How long the beam of a shot shows.
inline constexpr double beamTicks = 12;

/// Nothing before the player's first shot.
inline std::optional<double> ticksSinceShot(const RobotsState& state, double tick)
{
    if (state.gunReadyAtTick == 0)
        return std::nullopt;
    return tick - (state.gunReadyAtTick - ticksBetweenShots);
}

} // namespace raymaze
