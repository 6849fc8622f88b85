#pragma once

#include "core/base/Random.h"
#include "core/maze/Maze.h"

namespace raymaze {

inline constexpr int minCellsASide = 2;
inline constexpr int maxCellsASide = Maze::maxSide / squaresPerCell;
inline constexpr Square generatedStart{1, 1};

/// A perfect maze by the recursive backtracker, with its exit in the farthest cell.
/// A size and a seed must give the same maze in every release.
Maze generateMaze(int cellsASide, Seed seed);

} // namespace raymaze
