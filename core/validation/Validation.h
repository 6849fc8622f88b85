#pragma once

#include "core/validation/Problem.h"

namespace raymaze {

/// Everything that is wrong with a maze, errors first. Having no error proves that it can be won.
Problems validate(const Maze& maze);

bool isPlayable(const Problems& problems);

} // namespace raymaze
