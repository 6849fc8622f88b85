#pragma once

#include "core/robots/RobotsState.h"

namespace raymaze {

bool seesPlayer(const RobotsState& state, const Robot& robot);

/// One tick of a living robot: it patrols, attacks or chases, as its kind does.
void act(RobotsState& state, Robot& robot, RobotsEvents& events);

/// It has been shot by a player whom it does not see.
void startle(const World& world, Robot& robot);

/// `from` is a unit vector, towards the cause.
void hurtPlayer(RobotsState& state, Vec2 from, RobotsEvents& events);

} // namespace raymaze
