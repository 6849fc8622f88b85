#include "core/uncanny/BoardChanges.h"

#include "core/uncanny/Ruleset.h"

#include <algorithm>
#include <span>

namespace raymaze {

namespace {

Square randomTileExcept(const Board& board, Square taken, Random& random)
{
    const int offset = 1 + random.below(board.tileCount() - 1);
    return board.tileAt((board.indexOf(taken) + offset) % board.tileCount());
}

} // namespace

Board randomBoard(int size, Random& random)
{
    Board board{.size = size};
    const std::span digits(board.digits.data(), board.tileCount());
    for (int index = 0; index < board.tileCount(); ++index)
        digits[index] = std::uint8_t(index < digitCount ? index : random.below(digitCount));
    shuffle(digits, random);
    board.start = board.tileAt(random.below(board.tileCount()));
    board.goal = randomTileExcept(board, board.start, random);
    return board;
}

Board slightlyChanged(Board board, Random& random)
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
            digit = std::uint8_t((digit + 1 + random.below(digitCount - 1)) % digitCount);
    }
    return board;
}

} // namespace raymaze
