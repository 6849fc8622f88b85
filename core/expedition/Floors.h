#pragma once

#include "core/base/Random.h"
#include "core/maze/Maze.h"
#include "core/robots/RobotsTuning.h"

namespace raymaze {

inline constexpr int floorsOfAnExpedition = 9;

/// Generates one floor of an expedition, counted from 0. It must stay the same in every release.
/// The difficulty only adds robots and takes cells away.
Maze expeditionFloor(Seed seed, Difficulty difficulty, int floor);

} // namespace raymaze
