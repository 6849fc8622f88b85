#pragma once

#include "core/robots/RobotsState.h"

namespace raymaze {

/// Advances by one tick. A game that has ended stays as it is.
RobotsEvents step(RobotsState& state, Command command);

/// The parts of a score. `finish` is earned at each exit, and what follows it only at the last.
struct RobotsScore {
    int robots = 0;
    int finish = 0;
    int shield = 0;
    /// The maze's Scoring says which of these two counts.
    int speed = 0;
    int fight = 0;

    int total() const { return robots + finish + shield + speed + fight; }
};

RobotsScore scoreOf(const RobotsState& state);

} // namespace raymaze
