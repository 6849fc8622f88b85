#pragma once

#include "core/base/Square.h"

#include <vector>

namespace raymaze {

struct Run;

/// A part of the way on which one run won or lost time against another.
struct Stretch {
    /// The square of the shortest route where most of that time was won or lost.
    Square place;
    /// The ticks are those of the first run.
    int fromTick = 0;
    int toTick = 0;
    /// Below 0 for time won.
    int ticksLost = 0;
};

/// Finds the few stretches that matter most, in route order. Both runs must be of one maze.
std::vector<Stretch> tellingStretches(const Run& run, const Run& rival);

} // namespace raymaze
