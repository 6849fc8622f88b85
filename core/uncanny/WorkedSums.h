#pragma once

#include "core/uncanny/Puzzle.h"

#include <map>

namespace raymaze {

/// The arithmetic of a board, done for a player who would rather only choose the route.
struct WorkedSums {
    WorkedSums(const Puzzle& puzzle, Counters counters);

    BoardSums totals;
    /// The target of each tile whose type has one.
    std::map<Square, FormulaNumber> targets;
    /// The letters of 5x5's first square, or the labels of 6x6. Other codes have none.
    std::map<Square, QChar> labels;
};

} // namespace raymaze
