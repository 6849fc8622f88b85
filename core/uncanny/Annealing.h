#pragma once

#include "core/uncanny/BoardSearch.h"

namespace raymaze {

// Simulated annealing over the figures of SituationGraph, for any rules that have no mistakes. Any
// change to annealBoard() gives existing seeds other boards.

/// Does the work of searchForBoard().
FoundBoard annealBoard(const BoardRequest& request, const Ruleset& rules,
                       const ProgressCallback& reportProgress);

/// Changes few digits of `pins.original` so that it meets the wishes. The start, the goal and the
/// pinned tiles stay as they are. If it fails, the closest board is the original or a better one.
FoundBoard improveBoard(const Pins& pins, const BoardWishes& wishes, const Ruleset& rules,
                        const ProgressCallback& reportProgress);

} // namespace raymaze
