#include "core/uncanny/BoardSearch.h"

#include "core/uncanny/BoardTrials.h"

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

/// Counts the digits that the board lacks, as far as its unpinned tiles have room for them.
int digitsLacking(const Board& board, const BoardRequest& request)
{
    if (request.pinned == 0)
        return 0;
    std::bitset<digitCount> present;
    std::bitset<digitCount> pinned;
    int unpinned = 0;
    for (const Square tile : board.tiles()) {
        present.set(board.at(tile));
        if (isPinned(request, tile))
            pinned.set(board.at(tile));
        else
            ++unpinned;
    }
    return std::min(digitCount, int(pinned.count()) + unpinned) - int(present.count());
}

/// Measures how far a board is from the request. 0 means that it meets it.
int costOf(const Board& board, const BoardRequest& request, const BoardFaults& faults)
{
    constexpr int movesThatAFaultIsWorth = 4;
    const BoardFaults::Estimate route = faults.estimate(board);
    const int movesOff =
        std::max({request.moves.fewest - route.moves, route.moves - request.moves.most, 0});
    return movesOff + movesThatAFaultIsWorth * (route.faults + digitsLacking(board, request) +
                                                int(board.start == board.goal));
}

constexpr int repairRounds = 100;
constexpr int stepsPerRepairRound = 12'000;

} // namespace

// The search keeps each change that makes nothing worse, and now and then one that does.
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

MoveRange movesOf(int size, BoardLength length)
{
    // A 4x4 board has some twenty tiles to append, so a search finds few with fewer moves.
    static constexpr std::array<std::array<MoveRange, 3>, boardSizes.size()> ranges{{
        {{{16, 28}, {40, 55}, {65, 100}}},
        {{{10, 18}, {24, 34}, {45, 70}}},
        {{{5, 9}, {12, 18}, {24, 40}}},
    }};
    return ranges.at(size - boardSizes.front()).at(int(length));
}

// Simulated annealing, with faults plus changes as the cost. The weight of a fault varies by round:
// a light one keeps near the author's board, and a heavy one succeeds even from a hopeless start.
std::optional<Board> repairBoard(const Board& board, TileSet pinned, const Ruleset& rules,
                                 const ProgressCallback& reportProgress)
{
    const BoardFaults faults(board.size, rules);
    if (faults.of(board) == 0)
        return board;
    std::vector<int> unpinned;
    for (const Square tile : board.tiles()) {
        if ((pinned & board.setOf(tile)) == 0)
            unpinned.push_back(board.indexOf(tile));
    }

    const int stepsPerRound = affordableSteps(stepsPerRepairRound, rules);
    std::optional<Board> best;
    Random random(RandomStream::Boards, 0);
    for (int round = 0; round < repairRounds && !unpinned.empty(); ++round) {
        if (!mayGoOn(reportProgress, round, repairRounds))
            return std::nullopt;
        const int weight = 1 + round % 3;
        Board current = board;
        int cost = weight * faults.of(board);
        for (int step = 0; step < stepsPerRound; ++step) {
            Board candidate = current;
            const int index = unpinned[random.below(int(unpinned.size()))];
            candidate.digits[index] =
                random.below(3) == 0 ? board.digits[index] : std::uint8_t(random.below(digitCount));
            const int left = faults.of(candidate);
            const int changes = digitsChanged(candidate, board);
            if (left == 0 && (!best || changes < digitsChanged(*best, board)))
                best = candidate;
            const int rise = weight * left + changes - cost;
            if (rise <= 0 || (rise < 8 && random.below(1 << 3 * rise) == 0)) {
                current = candidate;
                cost += rise;
            }
        }
    }
    return best;
}

} // namespace raymaze
