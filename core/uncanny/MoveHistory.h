#pragma once

#include "core/uncanny/Progress.h"

#include <vector>

namespace raymaze {

/// The moves, Appends and Resets of the current attempt, for undo and redo. Strikes are no part of
/// it, and so are never taken back.
struct MoveHistory {
    /// Where a player stands, and what they have appended.
    struct Standing {
        Square position;
        std::vector<Square> appended;

        bool operator==(const Standing&) const = default;
    };

    /// Plays a move, and keeps it. An attempt that ends takes its history with it.
    MoveResult play(const Puzzle& puzzle, Progress& progress, Move move);
    /// These return the move, or nothing if there is none.
    std::optional<Move> undo(const Puzzle& puzzle, Progress& progress);
    std::optional<Move> redo(const Puzzle& puzzle, Progress& progress);

    /// Whether all its moves can be played, and those that are done lead to that progress.
    bool fits(const Puzzle& puzzle, const Progress& progress) const;

    bool operator==(const MoveHistory&) const = default;

    /// Before the first move that is kept. It means nothing while there are no moves.
    Standing origin;
    std::vector<Move> done;
    /// The next to redo comes last.
    std::vector<Move> undone;
};

} // namespace raymaze
