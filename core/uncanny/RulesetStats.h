#pragma once

#include "core/base/ProgressCallback.h"
#include "core/uncanny/Puzzle.h"

namespace raymaze {

/// What a ruleset's boards of one size are like.
struct RulesetStats {
    static constexpr int boardsWanted = 100;

    int size = 0;
    /// The first board. With none, the rest is empty.
    std::optional<Board> sample;
    std::vector<int> routeLengths;
    /// How many moves of the shortest routes leave a tile of each type.
    std::array<int, moveTypeNames.spellings.size()> crossings{};
    /// Of all tiles, those from which the goal cannot be reached.
    double trapShare = 0;
};

/// One entry for each size. The ruleset's words must be valid.
std::vector<RulesetStats> measureRuleset(const Ruleset& rules,
                                         const ProgressCallback& reportProgress);

} // namespace raymaze
