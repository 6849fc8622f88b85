#pragma once

#include "core/maze/Moves.h"

namespace raymaze {

/// Returns the first few squares of the shortest way to the exit, from the player's own. The hint
/// ends early at a key, a teleporter, a switch or the exit, and is empty for a stranded player.
std::vector<Square> hintFrom(const Maze& maze, MazeState state);

} // namespace raymaze
