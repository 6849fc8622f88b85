#include "core/uncanny/RulesetStats.h"

#include "core/uncanny/BoardAnalysis.h"
#include "core/uncanny/BoardGenerator.h"

#include <algorithm>
#include <numeric>

namespace raymaze {
namespace {

/// Adds a board's route to the statistics, and returns its share of traps.
double countInto(RulesetStats& stats, const Puzzle& puzzle)
{
    const Board& board = puzzle.board;
    const BoardAnalysis analysis = BoardAnalysis::of(puzzle);
    stats.boards.push_back(board);
    stats.routeLengths.push_back(analysis.route.steps());
    for (const Leg move : analysis.route.legs())
        ++stats.crossings[puzzle.rules.types[board.at(move.from)]];
    if (!puzzle.rules.isToldByExits())
        return double(analysis.figures->traps) / analysis.figures->situations;
    const Exits exits(board, puzzle.rules);
    int traps = 0;
    for (const Square tile : board.tiles())
        traps += exits.distance(tile, board.goal) ? 0 : 1;
    return double(traps) / board.tileCount();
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
    const std::vector<int> sizes = rules.sizes();
    std::vector<RulesetStats> all;
    for (const int size : sizes) {
        RulesetStats stats{size};
        double traps = 0;
        for (int seed = 0; seed < RulesetStats::boardsWanted; ++seed) {
            const auto goesOn = [&](int /*percentOfBoard*/) {
                return mayGoOn(reportProgress, all.size() * RulesetStats::boardsWanted + seed,
                               sizes.size() * RulesetStats::boardsWanted);
            };
            const std::optional<Board> board = generateBoard(size, seed, rules, goesOn);
            if (!goesOn(0))
                return {};
            // Stop at the first failure, which takes as long as a thousand boards.
            if (!board)
                break;
            traps += countInto(stats, Puzzle(*board, rules));
            stats.trapShare = traps / (seed + 1);
        }
        all.push_back(std::move(stats));
    }
    return all;
}

} // namespace raymaze
