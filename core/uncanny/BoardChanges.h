#pragma once

#include "core/base/Random.h"
#include "core/board/Board.h"

namespace raymaze {

// The steps of the searches for boards. Seeds keep their boards only while these stay as they are.

/// It holds all ten digits.
Board randomBoard(int size, Random& random);

/// One small change, which takes no digit off the board altogether.
Board slightlyChanged(Board board, Random& random);

} // namespace raymaze
