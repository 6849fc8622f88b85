#pragma once

#include "core/base/Random.h"
#include "core/maze/Maze.h"
#include "core/robots/RobotsTuning.h"

namespace raymaze {

inline constexpr std::array robotsFreePlaySizes{13};
/// No robot may start this many steps from the player, or fewer.
inline constexpr int robotFreeSteps = 5 * squaresPerCell;

int robotsLevelCells(int level);

/// These must stay the same in every release. The difficulty adds robots, and changes nothing else.
Maze robotsLevel(int level, Difficulty difficulty);
Maze robotsFreePlay(int cellsASide, Seed seed, Difficulty difficulty);

/// A seeded maze with cells in its dead ends, and as many of the robots as a quarter of it holds.
Maze generateRobotsMaze(int cellsASide, Seed seed, int robots);
/// The same for a maze that has been generated in any other way.
Maze withRobots(Maze maze, Seed seed, int robots);
int robotsInFreePlay(Difficulty difficulty);

} // namespace raymaze
