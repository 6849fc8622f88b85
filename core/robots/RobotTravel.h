#pragma once

#include "core/robots/RobotsState.h"

namespace raymaze {

/// In degrees a second.
inline constexpr double nimbleTurnSpeed = 540;

/// One tick of a patrol or of a chase. `speed` is in squares a second.
void travel(RobotsState& state, Robot& robot, double speed);
/// One tick along a straight line, as far as the walls allow.
void walkTowards(const World& world, Robot& robot, Vec2 way, double speed);
/// One tick of turning.
void turnTowards(Robot& robot, Vec2 way, double degreesASecond);

/// Sends a robot by the shortest route to a place where it knows that the player was.
void startChase(const World& world, Robot& robot, Square place);

} // namespace raymaze
