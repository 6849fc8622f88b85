#include "core/uncanny/Health.h"

#include "core/uncanny/BoardGenerator.h"

namespace raymaze {
namespace {

/// Returns the board's traps.
int countInto(Health& health, const Puzzle& puzzle)
{
    const Board& board = puzzle.board;
    const Route route = puzzle.solution();
    health.routeLengths.push_back(route.steps());
    for (const auto& [tile, side] : route.stepsFrom(board.start))
        ++health.crossings[int(puzzle.rules.types[board.at(tile)])];
    int traps = 0;
    for (const Square tile : board.tiles())
        traps += puzzle.exits.distance(tile, board.goal) ? 0 : 1;
    return traps;
}

} // namespace

std::vector<Health> measureHealth(const Ruleset& rules, const KeepGoing& keepGoing)
{
    std::vector<Health> sizes;
    for (const int size : boardSizes) {
        Health health{size};
        int traps = 0;
        for (int seed = 0; seed < Health::boardsWanted; ++seed) {
            if (!keepGoing(int((100 * sizes.size() + 100 * seed / Health::boardsWanted) /
                               boardSizes.size())))
                return {};
            // One failure costs as much as a thousand boards, and says enough.
            const std::optional<Board> board = generateBoard(size, seed, rules);
            if (!board)
                break;
            health.sample = health.sample.value_or(*board);
            traps += countInto(health, Puzzle(*board, rules));
            health.trapShare = double(traps) / ((seed + 1) * board->tileCount());
        }
        sizes.push_back(std::move(health));
    }
    return sizes;
}

} // namespace raymaze
