#pragma once

#include "core/base/ProgressCallback.h"
#include "core/uncanny/Puzzle.h"

#include <map>

namespace raymaze {

/// What a ruleset's boards of one size are like.
struct RulesetStats {
    static constexpr int boardsWanted = 100;

    int size = 0;
    /// The boards that were generated. If there are none, the other fields are empty.
    std::vector<Board> boards;
    std::vector<int> routeLengths;
    /// How many moves of the shortest routes leave a tile of each type that is in use.
    std::map<TileType, int> crossings;
    /// The share of all tiles from which the goal cannot be reached or, under rules that jump or
    /// have counters or a finish, the share of situations that are traps.
    double trapShare = 0;

    /// Requires a board.
    int medianRouteLength() const;
    /// Returns the share of all moves, from 0 to 1, that leave a tile of the type.
    double crossingShare(const TileType& type) const;
};

/// Generates and measures boards of each of the ruleset's sizes(). The rules must have no mistakes.
std::vector<RulesetStats> measureRuleset(const Ruleset& rules,
                                         const ProgressCallback& reportProgress);

} // namespace raymaze
