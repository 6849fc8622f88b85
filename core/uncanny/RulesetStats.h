#pragma once

#include "core/base/ProgressCallback.h"
#include "core/uncanny/Puzzle.h"

#include <map>

namespace raymaze {

/// What a ruleset's boards of one size are like.
struct RulesetStats {
    static constexpr int boardsWanted = 100;

    int size = 0;
    /// The first board. With none, the rest is empty.
    std::optional<Board> sample;
    std::vector<int> routeLengths;
    /// How many moves of the shortest routes leave a tile of each type that is in use.
    std::map<TileType, int> crossings;
    /// Of all tiles, those from which the goal cannot be reached.
    double trapShare = 0;

    /// There must be a sample.
    int medianRouteLength() const;
    /// Of all moves, from 0 to 1.
    double crossingShare(const TileType& type) const;
};

/// One entry for each size. The rules must have no mistakes.
std::vector<RulesetStats> measureRuleset(const Ruleset& rules,
                                         const ProgressCallback& reportProgress);

} // namespace raymaze
