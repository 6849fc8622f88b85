#pragma once

#include "core/run/Run.h"

namespace raymaze {

/// What keeps the bot as fallible as a person, so that it can be used to tune the difficulties.
struct BotLimits {
    static constexpr int reactionTicks = ticksPerSecond * 3 / 10;
    static constexpr int turnPerTick = 240 * Angle::unitsPerDegree / ticksPerSecond;
    static constexpr double aimErrorDegrees = 5;
    static constexpr double fieldOfView = 70;
};

/// The bot plays until the game ends, or its time is up. It knows the way, shoots the robots
/// that it meets, and side-steps the bolts that it sees in time.
Run autoplay(const RunStart& start, Seed aimSeed, int maxTicks = Run::maxTicks);

} // namespace raymaze
