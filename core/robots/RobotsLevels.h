#pragma once

#include "core/base/Random.h"
#include "core/maze/Maze.h"
#include "core/robots/RobotsTuning.h"

namespace raymaze {

inline constexpr std::array robotsFreePlaySizes{13};
/// No robot may start this many steps from the player, or fewer.
inline constexpr int robotFreeSteps = 5 * squaresPerCell;

int robotsLevelCells(int level);

/// These generate mazes that must stay the same in every release. The difficulty only adds robots.
Maze robotsLevel(int level, Difficulty difficulty);
Maze robotsFreePlay(int cellsASide, Seed seed, Difficulty difficulty);

/// Generates a maze and fills it by withRobots().
Maze generateRobotsMaze(int cellsASide, Seed seed, int robots);
/// Puts shield and energy cells into the dead ends of a generated maze, and adds the robots, but at
/// most one for every four cells of the maze.
Maze withRobots(Maze maze, Seed seed, int robots);
int robotsInFreePlay(Difficulty difficulty);

} // namespace raymaze
