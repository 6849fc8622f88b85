#pragma once

#include "core/robots/RobotsState.h"

namespace raymaze {

bool seesPlayer(const RobotsState& state, const Robot& robot);

/// One tick of a living robot: it patrols, aims or chases.
void act(RobotsState& state, Robot& robot, RobotsEvents& events);

/// Sends a robot by the shortest route to a place where it knows that the player was.
void startChase(const Maze& maze, Robot& robot, Square place);

} // namespace raymaze
