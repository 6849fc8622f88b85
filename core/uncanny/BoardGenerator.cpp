#include "core/uncanny/BoardGenerator.h"

#include "core/uncanny/BoardSearch.h"
#include "core/uncanny/BoardTrials.h"
#include "core/uncanny/Puzzle.h"

namespace raymaze {
namespace {

constexpr int stepsBeforeStartingOver = 300;

} // namespace

// Hardly one random board in ten thousand can be solved, so this uses hill climbing: it keeps each
// change that makes nothing worse, and starts over when it has been stuck for long.
std::optional<Board> generateBoard(int size, Seed seed, const Ruleset& rules)
{
    // An author's code may be so short that a route is seldom long enough by chance.
    if (!std::holds_alternative<BuiltInCode>(rules.codeFor(size)))
        return searchForBoard({.size = size, .seed = seed, .moves = {.fewest = 2 * size}}, rules);

    const int mostSteps = affordableSteps(400'000, rules);
    Random random(RandomStream::Boards, seed);
    const BoardFaults measure(size, rules);
    Board board;
    int faults = 0;
    int stepsLeftHere = 0;
    for (int step = 0; step < mostSteps; ++step) {
        const bool startsOver = stepsLeftHere-- == 0;
        const Board candidate =
            startsOver ? randomBoard(size, random) : slightlyChanged(board, random);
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

std::optional<UncannyGame> generatedGame(int size, Seed seed, const RulesChoice& rules,
                                         std::optional<BoardLength> length)
{
    const auto board = length
                           ? searchForBoard({size, seed, movesOf(size, *length)}, rules.inForce())
                           : generateBoard(size, seed, rules.inForce());
    if (!board)
        return std::nullopt;
    return UncannyGame{.definition = {*board, rules}, .seed = seed, .length = length};
}

} // namespace raymaze
