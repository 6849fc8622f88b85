#pragma once

#include "core/uncanny/Puzzle.h"

namespace raymaze {

/// Where a player has got to on a board.
struct Progress {
    static constexpr int strikesAllowed = 3;

    Square position;
    std::vector<Square> appended;
    int strikes = 0;
    int failedAttempts = 0;
    bool isSolved = false;

    bool operator==(const Progress&) const = default;
};

enum class MoveResult {
    Nothing, ///< the board is solved already
    Moved,
    AtEdge,
    Refused,
    Appended,
    WasReset,
    WrongSubmission,
    StrikeForMove,
    StrikeForAppend,
    StruckOut,
    Solved,
};

MoveResult play(const Puzzle& puzzle, Progress& progress, Move move);

/// Checks whether a move was an Append that was judged wrong.
constexpr bool isWrongAnswer(Move move, MoveResult result)
{
    return move == Move::Append &&
           (result == MoveResult::WrongSubmission || result == MoveResult::StrikeForAppend ||
            result == MoveResult::StruckOut);
}

/// Returns the index of the first appended tile that should not be there.
std::optional<int> firstWrongAppend(const Puzzle& puzzle, const Progress& progress);

/// Finds the shortest way to finish without a Reset. There is none after a wrong Append.
Route wayToFinish(const Puzzle& puzzle, const Progress& progress);

} // namespace raymaze
