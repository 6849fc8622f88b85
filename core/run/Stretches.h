#pragma once

#include "core/maze/Square.h"

#include <vector>

namespace raymaze {

struct Run;

/// A part of the way on which one run won or lost time against another.
struct Stretch {
    /// On the shortest route, where the most of that time went.
    Square place;
    /// Of the first run.
    int fromTick = 0;
    int toTick = 0;
    /// Below 0 for time won.
    int ticksLost = 0;
};

/// The few that matter most, in the order of the route. Both runs must be of one maze.
std::vector<Stretch> tellingStretches(const Run& run, const Run& rival);

} // namespace raymaze
