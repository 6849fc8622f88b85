#include "core/uncanny/RulesetStats.h"

#include "core/uncanny/BoardGenerator.h"

namespace raymaze {
namespace {

/// Returns the board's traps.
int countInto(RulesetStats& stats, const Puzzle& puzzle)
{
    const Board& board = puzzle.board;
    const Route route = puzzle.solution();
    stats.routeLengths.push_back(route.steps());
    for (const auto& [tile, side] : route.stepsFrom(board.start))
        ++stats.crossings[int(puzzle.rules.types[board.at(tile)])];
    int traps = 0;
    for (const Square tile : board.tiles())
        traps += puzzle.exits.distance(tile, board.goal) ? 0 : 1;
    return traps;
}

} // namespace

std::vector<RulesetStats> measureRuleset(const Ruleset& rules,
                                         const ProgressCallback& reportProgress)
{
    std::vector<RulesetStats> sizes;
    for (const int size : boardSizes) {
        RulesetStats stats{size};
        int traps = 0;
        for (int seed = 0; seed < RulesetStats::boardsWanted; ++seed) {
            if (!reportProgress(int((100 * sizes.size() + 100 * seed / RulesetStats::boardsWanted) /
                                    boardSizes.size())))
                return {};
            // One failure costs as much as a thousand boards, and says enough.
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
