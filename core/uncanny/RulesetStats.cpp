#include "core/uncanny/RulesetStats.h"

#include "core/uncanny/BoardGenerator.h"

#include <algorithm>
#include <numeric>

namespace raymaze {
namespace {

/// Adds a board's route to the statistics. Returns how many tiles cannot reach the goal.
int countInto(RulesetStats& stats, const Puzzle& puzzle)
{
    const Board& board = puzzle.board;
    const Route route = puzzle.solution();
    stats.routeLengths.push_back(route.steps());
    for (const auto& [tile, side] : route.stepsFrom(board.start))
        ++stats.crossings[puzzle.rules.types[board.at(tile)]];
    int traps = 0;
    for (const Square tile : board.tiles())
        traps += puzzle.exits.distance(tile, board.goal) ? 0 : 1;
    return traps;
}

} // namespace

int RulesetStats::medianRouteLength() const
{
    std::vector<int> lengths = routeLengths;
    std::ranges::sort(lengths);
    return lengths.at(lengths.size() / 2);
}

double RulesetStats::crossingShare(const TileType& type) const
{
    const auto found = crossings.find(type);
    return found == crossings.end()
               ? 0
               : double(found->second) / std::reduce(routeLengths.begin(), routeLengths.end());
}

std::vector<RulesetStats> measureRuleset(const Ruleset& rules,
                                         const ProgressCallback& reportProgress)
{
    std::vector<RulesetStats> sizes;
    for (const int size : boardSizes) {
        RulesetStats stats{size};
        int traps = 0;
        for (int seed = 0; seed < RulesetStats::boardsWanted; ++seed) {
            if (!mayGoOn(reportProgress, sizes.size() * RulesetStats::boardsWanted + seed,
                         boardSizes.size() * RulesetStats::boardsWanted))
                return {};
            // Stop at the first failure, which takes as long as a thousand boards.
            const std::optional<Board> board = generateBoard(size, seed, rules);
            if (!board)
                break;
            stats.sample = stats.sample.value_or(*board);
            traps += countInto(stats, Puzzle(*board, rules));
            stats.trapShare = double(traps) / ((seed + 1) * board->tileCount());
        }
        sizes.push_back(std::move(stats));
    }
    return sizes;
}

} // namespace raymaze
