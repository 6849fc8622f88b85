#include "core/uncanny/BoardFaults.h"

#include "core/uncanny/Codes.h"

#include <bitset>

namespace raymaze {

namespace {

int faultsWithoutSequence(const Board& board)
{
    std::bitset<digitCount> present;
    for (const Square tile : board.tiles())
        present.set(board.at(tile));
    constexpr int worseThanAnyRoute = 100;
    return worseThanAnyRoute + 2 * int((~present).count());
}

} // namespace

// With one digit all over, every neighbour ties for closest.
BoardFaults::BoardFaults(int size, const Ruleset& rules)
    : m_rules(rules), m_everyExit(Board{.size = size}, Ruleset())
{}

int BoardFaults::exitsLacking(const Exits& exits, TileSet from, TileSet to) const
{
    for (int lacking = 0;; ++lacking) {
        for (TileSet before = 0; from != before; from |= exits.stepFrom(from)) {
            if ((from & to) != 0)
                return lacking;
            before = from;
        }
        from |= m_everyExit.stepFrom(from);
    }
}

int BoardFaults::of(const Board& board, int enough) const
{
    Code code = codeOf(board, m_rules);
    if (!code.hasSequence())
        return faultsWithoutSequence(board);
    const Exits exits(board, m_rules);
    code.sequence.append(board.goal);
    int faults = 0;
    Square from = board.start;
    for (const Square to : code.sequence) {
        faults += exitsLacking(exits, board.setOf(from), board.setOf(to));
        from = to;
        if (faults > enough)
            break;
    }
    return faults;
}

BoardFaults::Estimate BoardFaults::estimate(const Board& board) const
{
    Code code = codeOf(board, m_rules);
    if (!code.hasSequence())
        return {.faults = faultsWithoutSequence(board)};
    const Exits exits(board, m_rules);
    code.sequence.append(board.goal);
    Estimate sum;
    Square from = board.start;
    for (const Square to : code.sequence) {
        const std::optional<int> moves = exits.distance(from, to);
        sum.moves += moves.value_or(manhattanDistance(from, to));
        sum.faults += moves ? 0 : exitsLacking(exits, board.setOf(from), board.setOf(to));
        from = to;
    }
    return sum;
}

} // namespace raymaze
