#include "core/uncanny/BoardTrials.h"

#include "core/uncanny/Codes.h"

#include <algorithm>
#include <bitset>
#include <span>

namespace raymaze {
namespace {

Square randomTileExcept(const Board& board, Square taken, Random& random)
{
    const int offset = 1 + random.below(board.tileCount() - 1);
    return board.tileAt((board.indexOf(taken) + offset) % board.tileCount());
}

int faultsWithoutSequence(const Board& board)
{
    constexpr int worseThanAnyRoute = 100;
    return worseThanAnyRoute + 2 * int((~digitsOn(board)).count());
}

/// Returns the most entries that the value of a part has on a board of a usual size.
int entriesOf(const Expression& part)
{
    constexpr int side = usualBoardSizes.back();
    if (!part.isList)
        return 1;
    if (part.operands.empty())
        return part.uses(FormulaName::All) ? side * side : side;
    return entriesOf(*std::ranges::find_if(part.operands, &Expression::isList));
}

/// Estimates how many numbers are handled in evaluating a part once.
int workOf(const Expression& part)
{
    int work = entriesOf(part);
    for (const Expression& operand : part.operands)
        work += workOf(operand);
    return work;
}

} // namespace

DigitList listOf(DigitSet digits)
{
    DigitList list;
    for (int digit = 0; digit < digitCount; ++digit) {
        if (digits[digit])
            list.append(std::uint8_t(digit));
    }
    return list;
}

Board randomBoard(int size, const DigitList& digits, Random& random)
{
    Board board{.size = size};
    const int count = int(digits.size());
    const int first = count > board.tileCount() ? random.below(count) : 0;
    const std::span tiles(board.digits.data(), board.tileCount());
    for (int index = 0; index < board.tileCount(); ++index)
        tiles[index] = digits[index < count ? (first + index) % count : random.below(count)];
    shuffle(tiles, random);
    board.start = board.tileAt(random.below(board.tileCount()));
    board.goal = randomTileExcept(board, board.start, random);
    return board;
}

Board slightlyChanged(Board board, const DigitList& digits, Random& random)
{
    const int choice = random.below(board.tileCount() + 2);
    if (choice == board.tileCount()) {
        board.start = randomTileExcept(board, board.goal, random);
    } else if (choice > board.tileCount()) {
        board.goal = randomTileExcept(board, board.start, random);
    } else {
        std::uint8_t& digit = board.digits[choice];
        const bool isOnlyOne =
            std::count(board.digits.begin(), board.digits.begin() + board.tileCount(), digit) == 1;
        if (isOnlyOne || random.below(2) == 0)
            std::swap(digit, board.digits[random.below(board.tileCount())]);
        else
            digit = digits[(digits.indexOf(digit) + 1 + random.below(int(digits.size()) - 1)) %
                           digits.size()];
    }
    return board;
}

Board Pins::appliedTo(Board board) const
{
    if (tiles == 0)
        return board;
    for (const Square tile : board.tiles()) {
        if (original.isIn(tile, tiles))
            board.digits[board.indexOf(tile)] = std::uint8_t(original.at(tile));
    }
    if (original.isIn(original.start, tiles))
        board.start = original.start;
    if (original.goal != original.start && original.isIn(original.goal, tiles))
        board.goal = original.goal;
    return board;
}

int Pins::faultsOf(const Board& board, DigitSet digits) const
{
    if (tiles == 0)
        return 0;
    DigitSet present;
    DigitSet pinned;
    int strays = 0;
    for (const Square tile : board.tiles()) {
        present.set(board.at(tile));
        if (original.isIn(tile, tiles))
            pinned.set(board.at(tile));
        else if (!digits[board.at(tile)])
            ++strays;
    }
    const int room = int((pinned & digits).count()) + board.tileCount() - std::popcount(tiles);
    const int lacking = std::min(int(digits.count()), room) - int((present & digits).count());
    return lacking + strays + (board.start == board.goal ? 1 : 0);
}

// On a board of equal digits every neighbour ties for closest, so every exit is open.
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

int affordableSteps(int usual, const Ruleset& rules)
{
    qint64 work = 0;
    for (const TileType& type : rules.types) {

        if (const OwnType* own = rules.ownType(type))
            work += workOf(own->formula.expression()) *
                    (own->formula.use() == FormulaUse::Opens ? 4 : 1);
    }
    for (const Counter& counter : rules.counters)
        work += 4 * workOf(counter.update.expression());
    constexpr qint64 workThatIsFree = 1000;
    return int(usual * workThatIsFree / std::max(work, workThatIsFree));
}

} // namespace raymaze
