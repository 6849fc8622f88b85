#pragma once

#include "core/robots/RobotsState.h"

namespace raymaze {

/// Advances by one tick. A game that has ended stays as it is.
RobotsEvents step(RobotsState& state, Command command);

/// The parts of a score. `finish` is earned at each exit, and `shield` and the rest only at the
/// last.
struct RobotsScore {
    int robots = 0;
    int finish = 0;
    int treasure = 0;
    int shield = 0;
    /// The maze's Scoring says which of these two counts.
    int speed = 0;
    int fight = 0;

    int total() const { return robots + finish + treasure + shield + speed + fight; }
};

RobotsScore scoreOf(const RobotsState& state);

} // namespace raymaze
