#pragma once

#include "core/base/ProgressCallback.h"
#include "core/board/Board.h"
#include "core/uncanny/Ruleset.h"

namespace raymaze {

/// The solvable board with the fewest changed digits that a bounded search finds. The start, the
/// goal and the pinned tiles stay as they are.
std::optional<Board> repairBoard(const Board& board, TileSet pinned, const Ruleset& rules,
                                 const ProgressCallback& reportProgress);

} // namespace raymaze
