#include "core/uncanny/BoardSearch.h"

#include "core/uncanny/Annealing.h"

#include <algorithm>

namespace raymaze {
namespace {

constexpr int repairRounds = 100;
constexpr int stepsPerRepairRound = 12'000;

// The search keeps each change that makes nothing worse, and now and then one that does.
FoundBoard searchBySteps(const BoardRequest& request, const Ruleset& rules,
                         const ProgressCallback& reportProgress)
{
    constexpr int stepsOfOneTry = 1500;
    constexpr int movesThatAFaultIsWorth = 4;
    const int mostSteps = affordableSteps(1'500'000, rules);
    Random random(RandomStream::Boards, request.seed);
    const BoardFaults faults(request.size, rules);
    const DigitList digits = listOf(allDigits);
    ClosestBoard closest;
    int costOfClosest = std::numeric_limits<int>::max();
    Board board;
    int cost = 0;
    int leastCost = 0;
    int stepsLeftHere = 0;
    for (int step = 0; step < mostSteps; ++step) {
        if (step % 256 == 0 && !mayGoOn(reportProgress, step, mostSteps))
            break;
        const bool startsOver = stepsLeftHere-- == 0;
        const Board candidate =
            request.pins.appliedTo(startsOver ? randomBoard(request.size, digits, random)
                                              : slightlyChanged(board, digits, random));
        const BoardFaults::Estimate route = faults.estimate(candidate);
        const int allFaults = route.faults + request.pins.faultsOf(candidate, allDigits);
        const int candidateCost =
            request.wishes.moves.distanceTo(route.moves) + movesThatAFaultIsWorth * allFaults;
        if (candidateCost == 0)
            return candidate;
        if (allFaults == 0 && candidateCost < costOfClosest) {
            closest.board = candidate;
            costOfClosest = candidateCost;
        }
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
    return closest;
}

} // namespace

bool usesStepSearch(int size, const Ruleset& rules)
{
    return isUsualBoardSize(size) && rules.isToldByExits() && rules.digits.all();
}

FoundBoard searchForBoard(const BoardRequest& request, const Ruleset& rules,
                          const ProgressCallback& reportProgress)
{
    const BoardWishes& wishes = request.wishes;
    if (usesStepSearch(request.size, rules) && !wishes.isUnique && wishes.fewestForks == 0 &&
        wishes.fewestSituations == 0)
        return searchBySteps(request, rules, reportProgress);
    return annealBoard(request, rules, reportProgress);
}

MoveRange movesOf(int size, BoardLength length)
{
    // A 4x4 board has some twenty tiles to append, so a search finds few with fewer moves.
    static constexpr std::array<std::array<MoveRange, 3>, boardSizes.size()> ranges{{
        {{{2, 3}, {4, 5}, {6, 12}}},
        {{{16, 28}, {40, 55}, {65, 100}}},
        {{{10, 18}, {24, 34}, {45, 70}}},
        {{{5, 9}, {12, 18}, {24, 40}}},
        {{{6, 10}, {14, 20}, {26, 44}}},
        {{{7, 12}, {16, 24}, {30, 50}}},
    }};
    return ranges.at(size - boardSizes.front()).at(int(length));
}

// Simulated annealing, with faults plus changes as the cost. The weight of a fault varies by round:
// a light one keeps near the author's board, and a heavy one succeeds even from a hopeless start.
std::optional<Board> repairBoard(const Board& board, TileSet pinned, const Ruleset& rules,
                                 const ProgressCallback& reportProgress)
{
    if (!usesStepSearch(board.size, rules)) {
        const FoundBoard improved = improveBoard({pinned, board}, {}, rules, reportProgress);
        return improved ? std::optional(*improved) : std::nullopt;
    }
    const BoardFaults faults(board.size, rules);
    if (faults.of(board) == 0)
        return board;
    const std::vector<Square> unpinned = board.tilesIn(board.allTiles() & ~pinned);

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
            const int index = board.indexOf(unpinned[random.below(int(unpinned.size()))]);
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
