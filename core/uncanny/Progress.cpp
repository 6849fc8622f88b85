#include "core/uncanny/Progress.h"

namespace raymaze {
namespace {

void returnToStart(const Puzzle& puzzle, Progress& progress)
{
    progress.position = puzzle.board.start;
    progress.appended.clear();
    progress.counters.reset();
}

MoveResult failAttempt(const Puzzle& puzzle, Progress& progress, MoveResult result)
{
    returnToStart(puzzle, progress);
    progress.strikes = 0;
    ++progress.failedAttempts;
    return result;
}

MoveResult strike(const Puzzle& puzzle, Progress& progress, MoveResult reason)
{
    return ++progress.strikes < Progress::strikesAllowed
               ? reason
               : failAttempt(puzzle, progress, MoveResult::StruckOut);
}

MoveResult goTo(const Puzzle& puzzle, Progress& progress, Square to)
{
    if (!puzzle.board.contains(to))
        return MoveResult::AtEdge;
    if (to == progress.position)
        return MoveResult::Nothing;
    const Counters before = countersOf(puzzle, progress);
    if (!puzzle.board.isIn(to, puzzle.exitsFrom(progress.position, before)))
        return puzzle.rules.mistakes == Mistakes::Strikes
                   ? strike(puzzle, progress, MoveResult::StrikeForMove)
                   : MoveResult::Refused;
    if (!puzzle.rules.counters.empty())
        progress.counters = *puzzle.moveRules().countersAfter(progress.position, to, before);
    progress.position = to;
    return MoveResult::Moved;
}

MoveResult appendHere(const Puzzle& puzzle, Progress& progress)
{
    const int count = int(progress.appended.size());
    const bool isLast = count == puzzle.code.sequence.size();
    const bool isRight = puzzle.code.hasSequence() && !firstWrongAppend(puzzle, progress) &&
                         progress.position == puzzle.stopAfter(count) &&
                         (!isLast || puzzle.moveRules().mayFinish(countersOf(puzzle, progress)));
    if (isRight && isLast) {
        progress.isSolved = true;
        return MoveResult::Solved;
    }
    if (!isRight && puzzle.rules.mistakes == Mistakes::Strikes)
        return strike(puzzle, progress, MoveResult::StrikeForAppend);
    if (!isRight && progress.position == puzzle.board.goal)
        return failAttempt(puzzle, progress, MoveResult::WrongSubmission);
    progress.appended.push_back(progress.position);
    return MoveResult::Appended;
}

} // namespace

MoveResult play(const Puzzle& puzzle, Progress& progress, Move move)
{
    if (progress.isSolved)
        return MoveResult::Nothing;
    if (move.goes())
        return goTo(puzzle, progress, move.from(progress.position));
    if (move == Move::append())
        return appendHere(puzzle, progress);
    returnToStart(puzzle, progress);
    return MoveResult::WasReset;
}

std::optional<int> firstWrongAppend(const Puzzle& puzzle, const Progress& progress)
{
    const auto wrong = std::ranges::mismatch(progress.appended, puzzle.code.sequence).in1;
    if (wrong == progress.appended.end())
        return std::nullopt;
    return int(wrong - progress.appended.begin());
}

Situation situationOf(const Puzzle& puzzle, const Progress& progress)
{
    return {progress.position, countersOf(puzzle, progress), int(progress.appended.size())};
}

Route wayToFinish(const Puzzle& puzzle, const Progress& progress)
{
    if (firstWrongAppend(puzzle, progress))
        return {};
    return BoardAnalysis::of(puzzle, situationOf(puzzle, progress)).route;
}

} // namespace raymaze
