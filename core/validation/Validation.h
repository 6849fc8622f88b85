#pragma once

#include "core/base/ProgressCallback.h"
#include "core/validation/Problem.h"

namespace raymaze {

/// Everything that is wrong with a maze, errors first. Having no error proves that it can be won.
/// If `reportProgress` says to stop, the list is incomplete.
Problems validate(const Maze& maze, const ProgressCallback& reportProgress = {});

bool isPlayable(const Problems& problems);

} // namespace raymaze
