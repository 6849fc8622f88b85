#pragma once

#include "core/robots/RobotsState.h"

namespace raymaze {

/// In degrees a second.
inline constexpr double nimbleTurnSpeed = 540;

/// Moves a robot for one tick along its patrol or its chase. `speed` is in squares a second.
void travel(RobotsState& state, Robot& robot, double speed);
/// Moves a robot for one tick in a straight line, as far as the walls allow.
void walkTowards(const World& world, Robot& robot, Vec2 way, double speed);
/// Turns a robot for one tick.
void turnTowards(Robot& robot, Vec2 way, double degreesASecond);

/// Sends a robot by the shortest route to the player's last known place.
void startChase(const World& world, Robot& robot, Square place);

} // namespace raymaze
