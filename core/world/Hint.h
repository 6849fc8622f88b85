#pragma once

#include "core/maze/Moves.h"

namespace raymaze {

/// The first few squares of the shortest way on, with the one stood on. It ends early at a key, a
/// teleporter, a switch or the exit. It is empty for a player who is stranded.
std::vector<Square> hintFrom(const Maze& maze, MazeState state);

} // namespace raymaze
