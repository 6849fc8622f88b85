#include "core/uncanny/BoardGenerator.h"

#include "core/uncanny/BoardFaults.h"
#include "core/uncanny/Puzzle.h"

#include <span>

namespace raymaze {
namespace {

constexpr int mostSearchSteps = 400'000;
constexpr int stepsBeforeStartingOver = 300;

Square randomTileExcept(const Board& board, Square taken, Random& random)
{
    const int offset = 1 + random.below(board.tileCount() - 1);
    return board.tileAt((board.indexOf(taken) + offset) % board.tileCount());
}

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

/// One small change that keeps all ten digits on the board.
Board changed(Board board, Random& random)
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

} // namespace

// Hardly one random board in ten thousand can be solved, so this climbs: it keeps each change
// that makes nothing worse, and starts over when it has been stuck for long.
std::optional<Board> generateBoard(int size, Seed seed, const Ruleset& rules)
{
    Random random(RandomStream::Boards, seed);
    const BoardFaults measure(size, rules);
    Board board;
    int faults = 0;
    int stepsLeftHere = 0;
    for (int step = 0; step < mostSearchSteps; ++step) {
        const bool startsOver = stepsLeftHere-- == 0;
        const Board candidate = startsOver ? randomBoard(size, random) : changed(board, random);
        int candidateFaults = startsOver ? measure.of(candidate) : measure.of(candidate, faults);
        if (candidateFaults == 0 && Puzzle(candidate, rules).solution().steps() < 2 * size)
            candidateFaults = 1;
        if (candidateFaults == 0)
            return candidate;
        if (startsOver || candidateFaults < faults)
            stepsLeftHere = stepsBeforeStartingOver;
        if (startsOver || candidateFaults <= faults) {
            board = candidate;
            faults = candidateFaults;
        }
    }
    return std::nullopt;
}

std::optional<UncannyGame> generatedGame(int size, Seed seed, const RulesChoice& rules)
{
    const auto board = generateBoard(size, seed, rules.inForce());
    if (!board)
        return std::nullopt;
    return UncannyGame{.definition = {*board, rules}, .seed = seed};
}

} // namespace raymaze
