#pragma once

#include "core/base/Random.h"
#include "core/maze/Generator.h"
#include "core/maze/Maze.h"

namespace raymaze {

inline constexpr std::array exploreFreePlaySizes{8, 12, 18, 26};

int exploreLevelCells(int level);
int exploreLevelDoors(int level);

/// A level's maze, which must stay the same in every release. Levels count from 1.
Maze exploreLevel(int level);

/// The seed's maze with doors and keys or, if it has no room for them or for its rooms, the next
/// that has.
std::optional<Maze> generateExploreMaze(Layout layout, int doors);

} // namespace raymaze
