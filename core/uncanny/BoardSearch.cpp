#include "core/uncanny/BoardSearch.h"

#include "core/uncanny/BoardChanges.h"
#include "core/uncanny/BoardFaults.h"
#include "core/uncanny/SearchBudget.h"

#include <algorithm>
#include <bitset>

namespace raymaze {

namespace {

bool isPinned(const BoardRequest& request, Square tile)
{
    return (request.pinned & request.original.setOf(tile)) != 0;
}

Board withPinnedTiles(Board board, const BoardRequest& request)
{
    if (request.pinned == 0)
        return board;
    const Board& original = request.original;
    for (const Square tile : board.tiles()) {
        if (isPinned(request, tile))
            board.digits[board.indexOf(tile)] = std::uint8_t(original.at(tile));
    }
    if (isPinned(request, original.start))
        board.start = original.start;
    if (original.goal != original.start && isPinned(request, original.goal))
        board.goal = original.goal;
    return board;
}

/// Of the digits that the board lacks, those that its loose tiles have room for.
int digitsLacking(const Board& board, const BoardRequest& request)
{
    if (request.pinned == 0)
        return 0;
    std::bitset<digitCount> present;
    std::bitset<digitCount> pinned;
    int loose = 0;
    for (const Square tile : board.tiles()) {
        present.set(board.at(tile));
        if (isPinned(request, tile))
            pinned.set(board.at(tile));
        else
            ++loose;
    }
    return std::min(digitCount, int(pinned.count()) + loose) - int(present.count());
}

/// 0 for a board that is as requested.
int costOf(const Board& board, const BoardRequest& request, const BoardFaults& faults)
{
    constexpr int movesThatAFaultIsWorth = 4;
    const BoardFaults::Estimate route = faults.estimate(board);
    const int movesOff =
        std::max({request.moves.fewest - route.moves, route.moves - request.moves.most, 0});
    return movesOff + movesThatAFaultIsWorth * (route.faults + digitsLacking(board, request) +
                                                int(board.start == board.goal));
}

} // namespace

// It keeps each change that makes nothing worse, and now and then one that does.
std::optional<Board> searchForBoard(const BoardRequest& request, const Ruleset& rules,
                                    const ProgressCallback& reportProgress)
{
    constexpr int stepsOfOneTry = 1500;
    const int mostSteps = affordableSteps(1'500'000, rules);
    Random random(RandomStream::Boards, request.seed);
    const BoardFaults faults(request.size, rules);
    Board board;
    int cost = 0;
    int leastCost = 0;
    int stepsLeftHere = 0;
    for (int step = 0; step < mostSteps; ++step) {
        if (step % 256 == 0 && !mayGoOn(reportProgress, step, mostSteps))
            break;
        const bool startsOver = stepsLeftHere-- == 0;
        const Board candidate = withPinnedTiles(startsOver ? randomBoard(request.size, random)
                                                           : slightlyChanged(board, random),
                                                request);
        const int candidateCost = costOf(candidate, request, faults);
        if (candidateCost == 0)
            return candidate;
        if (startsOver || candidateCost < leastCost) {
            leastCost = candidateCost;
            stepsLeftHere = stepsOfOneTry;
        }
        const int rise = candidateCost - cost;
        if (startsOver || rise <= 0 || (rise < 12 && random.below(1 << rise) == 0)) {
            board = candidate;
            cost = candidateCost;
        }
    }
    return std::nullopt;
}

} // namespace raymaze
