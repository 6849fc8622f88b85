#pragma once

#include "core/world/Command.h"

namespace raymaze {

/// The instant that a frame shows: somewhere between the last tick and the one before.
struct FrameTime {
    double tick = 0;
    double shareOfTick = 1;
    bool reducesMotion = false;

    double seconds() const { return tick / ticksPerSecond; }
    /// The time for whatever moves only for show.
    double animationSeconds() const { return reducesMotion ? 0 : seconds(); }
};

} // namespace raymaze
