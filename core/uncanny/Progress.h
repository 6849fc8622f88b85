#pragma once

#include "core/uncanny/BoardAnalysis.h"

namespace raymaze {

/// Where a player has got to on a board.
struct Progress {
    static constexpr int strikesAllowed = 3;

    Square position;
    std::vector<Square> appended;
    int strikes = 0;
    int failedAttempts = 0;
    bool isSolved = false;
    /// Missing until a move has been made under rules that have counters. See countersOf().
    std::optional<Counters> counters;

    bool operator==(const Progress&) const = default;
};

inline Counters countersOf(const Puzzle& puzzle, const Progress& progress)
{
    return progress.counters ? *progress.counters : puzzle.initialCounters();
}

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

constexpr bool isRefusal(Move move, MoveResult result)
{
    return move.goes() && (result == MoveResult::Refused || result == MoveResult::StrikeForMove ||
                           result == MoveResult::StruckOut);
}

/// Checks whether a move was an Append that was judged wrong.
constexpr bool isWrongAnswer(Move move, MoveResult result)
{
    return move == Move::append() &&
           (result == MoveResult::WrongSubmission || result == MoveResult::StrikeForAppend ||
            result == MoveResult::StruckOut);
}

/// Returns the index of the first appended tile that should not be there.
std::optional<int> firstWrongAppend(const Puzzle& puzzle, const Progress& progress);

/// Returns the situation of a player whose Appends are all right.
Situation situationOf(const Puzzle& puzzle, const Progress& progress);

/// Finds the shortest way to finish without a Reset. There is none after a wrong Append.
Route wayToFinish(const Puzzle& puzzle, const Progress& progress);

} // namespace raymaze
