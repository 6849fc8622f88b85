#include "core/uncanny/BoardRepair.h"

#include "core/base/Random.h"
#include "core/uncanny/BoardFaults.h"
#include "core/uncanny/SearchBudget.h"

namespace raymaze {
namespace {

constexpr int repairRounds = 100;
constexpr int stepsPerRepairRound = 12'000;

} // namespace

// Annealing on faults plus changes. Rounds take turns at how much a fault weighs: a light one keeps
// near the author's board, and a heavy one gets there even from a hopeless start.
std::optional<Board> repairBoard(const Board& board, TileSet pinned, const Ruleset& rules,
                                 const ProgressCallback& reportProgress)
{
    const BoardFaults faults(board.size, rules);
    if (faults.of(board) == 0)
        return board;
    std::vector<int> loose;
    for (const Square tile : board.tiles()) {
        if ((pinned & board.setOf(tile)) == 0)
            loose.push_back(board.indexOf(tile));
    }

    const int stepsPerRound = affordableSteps(stepsPerRepairRound, rules);
    std::optional<Board> best;
    Random random(RandomStream::Boards, 0);
    for (int round = 0; round < repairRounds && !loose.empty(); ++round) {
        if (!mayGoOn(reportProgress, round, repairRounds))
            return std::nullopt;
        const int weight = 1 + round % 3;
        Board current = board;
        int cost = weight * faults.of(board);
        for (int step = 0; step < stepsPerRound; ++step) {
            Board candidate = current;
            const int index = loose[random.below(int(loose.size()))];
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
