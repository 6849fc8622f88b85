#pragma once

#include "core/uncanny/BoardSearch.h"

namespace raymaze {

/// Boards that run from easy to hard.
struct SeriesRequest {
    int count = 10;
    int smallestSize = usualBoardSizes.front();
    int largestSize = usualBoardSizes.back();
    Seed seed = 0;
};

/// Generates different boards with one shortest solution each, in the order of their effort. The
/// hardest comes near the limit of the rules, which must have no mistakes. There are fewer than
/// asked for if the search fails or is stopped.
std::vector<Board> generateSeries(const SeriesRequest& request, const Ruleset& rules,
                                  const ProgressCallback& reportProgress = {});

} // namespace raymaze
