#pragma once

#include "core/validation/Problem.h"

namespace raymaze {

/// No robot may start this many steps from the player, or fewer.
inline constexpr int robotFreeSteps = 5 * squaresPerCell;

/// Everything that is wrong with a maze, errors first. Having no error proves that it can be won.
Problems validate(const Maze& maze);

bool isPlayable(const Problems& problems);

} // namespace raymaze
