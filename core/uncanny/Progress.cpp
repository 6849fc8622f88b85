#include "core/uncanny/Progress.h"

namespace raymaze {
namespace {

void returnToStart(const Puzzle& puzzle, Progress& progress)
{
    progress.position = puzzle.board.start;
    progress.appended.clear();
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

MoveResult stepTo(const Puzzle& puzzle, Progress& progress, Direction side)
{
    if (!puzzle.board.contains(progress.position.next(side)))
        return MoveResult::AtEdge;
    if (puzzle.exits.allows(progress.position, side)) {
        progress.position = progress.position.next(side);
        return MoveResult::Moved;
    }
    return puzzle.rules.mistakes == Mistakes::Strikes
               ? strike(puzzle, progress, MoveResult::StrikeForMove)
               : MoveResult::Refused;
}

MoveResult appendHere(const Puzzle& puzzle, Progress& progress)
{
    const int count = int(progress.appended.size());
    const bool isRight = puzzle.code.hasSequence() && !firstWrongAppend(puzzle, progress) &&
                         progress.position == puzzle.stopAfter(count);
    if (isRight && count == puzzle.code.sequence.size()) {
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
    if (const auto side = directionOf(move))
        return stepTo(puzzle, progress, *side);
    if (move == Move::Append)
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

Route wayToFinish(const Puzzle& puzzle, const Progress& progress)
{
    if (firstWrongAppend(puzzle, progress))
        return {};
    return puzzle.routeFrom(progress.position, int(progress.appended.size()));
}

} // namespace raymaze
