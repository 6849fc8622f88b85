#pragma once

#include "core/maze/Maze.h"

namespace raymaze {

/// The first few squares of the shortest way on, with the one stood on. It ends early at a key or
/// the exit.
std::vector<Square> hintFrom(const Maze& maze, Vec2 from, KeyRing keys);

} // namespace raymaze
