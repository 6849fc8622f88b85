#include "core/uncanny/BoardGenerator.h"

#include "core/uncanny/BoardSearch.h"
#include "core/uncanny/BoardTrials.h"
#include "core/uncanny/Puzzle.h"

namespace raymaze {
namespace {

constexpr int stepsBeforeStartingOver = 300;

std::optional<Board> boardIn(const FoundBoard& found)
{
    return found ? std::optional(*found) : std::nullopt;
}

} // namespace

// Hardly one random board in ten thousand can be solved, so this uses hill climbing: it keeps each
// change that makes nothing worse, and starts over when it has been stuck for long.
std::optional<Board> generateBoard(int size, Seed seed, const Ruleset& rules,
                                   const ProgressCallback& reportProgress)
{
    // An author's code may be so short that a route is seldom long enough by chance.
    if (!std::holds_alternative<BuiltInCode>(rules.codeFor(size)) || !usesStepSearch(size, rules))
        return boardIn(searchForBoard({size, seed, {{.fewest = 2 * size}}}, rules, reportProgress));
    const DigitList digits = listOf(allDigits);
    const int mostSteps = affordableSteps(400'000, rules);
    Random random(RandomStream::Boards, seed);
    const BoardFaults measure(size, rules);
    Board board;
    int faults = 0;
    int stepsLeftHere = 0;
    for (int step = 0; step < mostSteps; ++step) {
        if (step % 4096 == 4095 && !mayGoOn(reportProgress, step, mostSteps))
            break;
        const bool startsOver = stepsLeftHere-- == 0;
        const Board candidate =
            startsOver ? randomBoard(size, digits, random) : slightlyChanged(board, digits, random);
        int candidateFaults = startsOver ? measure.of(candidate) : measure.of(candidate, faults);
        if (candidateFaults == 0 && measure.estimate(candidate).moves < 2 * size)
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
                                         std::optional<BoardLength> length,
                                         const ProgressCallback& reportProgress)
{
    const std::optional<Board> board =
        length ? boardIn(searchForBoard({size, seed, {movesOf(size, *length)}}, rules.inForce(),
                                        reportProgress))
               : generateBoard(size, seed, rules.inForce(), reportProgress);
    if (!board)
        return std::nullopt;
    return UncannyGame{.definition = {*board, rules}, .seed = seed, .length = length};
}

std::optional<UncannyGame> generatedGame(LogicCourse course, Seed seed,
                                         const ProgressCallback& reportProgress)
{
    const RulesChoice rules = definitionOf(course.rules).choice();
    const FoundBoard found = searchForBoard(course.request(seed), rules.inForce(), reportProgress);
    // Every day and every share code must have a board, even if it falls short of its grade.
    const std::optional<Board> board = found ? *found : found.error().board;
    if (!board || !mayGoOn(reportProgress, 1, 1))
        return std::nullopt;
    return UncannyGame{.definition = {*board, rules}, .seed = seed, .logic = course};
}

} // namespace raymaze
