#pragma once

#include "core/robots/RobotsState.h"

namespace raymaze {

/// Advances by one tick. A game that has ended stays as it is.
RobotsEvents step(RobotsState& state, Command command);

/// All but the robots' share comes with reaching the exit.
struct RobotsScore {
    int robots = 0;
    int finish = 0;
    int shield = 0;
    int speed = 0;

    int total() const { return robots + finish + shield + speed; }
};

RobotsScore scoreOf(const RobotsState& state);

} // namespace raymaze
