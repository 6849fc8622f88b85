#pragma once

#include "core/robots/RobotsState.h"

namespace raymaze {

bool seesPlayer(const RobotsState& state, const Robot& robot);

/// Advances a living robot by one tick: it patrols, attacks or chases, as its kind does.
void act(RobotsState& state, Robot& robot, RobotsEvents& events);

/// Makes a robot react to a shot from a player whom it does not see.
void startle(const World& world, Robot& robot);

} // namespace raymaze
