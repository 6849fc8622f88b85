#pragma once

#include "core/robots/RobotsState.h"

namespace raymaze {

/// Advances by one tick. A game that has ended stays as it is.
RobotsEvents step(RobotsState& state, Command command);

/// The parts of a score. All but `robots` are earned only by reaching the exit.
struct RobotsScore {
    int robots = 0;
    int finish = 0;
    int shield = 0;
    int speed = 0;

    int total() const { return robots + finish + shield + speed; }
};

RobotsScore scoreOf(const RobotsState& state);

} // namespace raymaze
