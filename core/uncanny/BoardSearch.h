#pragma once

#include "core/base/ProgressCallback.h"
#include "core/base/Random.h"
#include "core/uncanny/Ruleset.h"

namespace raymaze {

/// Of a board's shortest solution, not counting the Appends.
struct MoveRange {
    /// No route is longer: it has 21 legs at most, and a leg enters no tile twice.
    static constexpr int limit = 999;

    int fewest = 1;
    int most = limit;
};

/// What an author wants of a board.
struct BoardRequest {
    int size = boardSizes.front();
    Seed seed = 0;
    MoveRange moves;
    /// These tiles keep the digit that they have on `original`, and its start or its goal.
    TileSet pinned = 0;
    Board original;
};

/// A solvable board as requested, which holds all ten digits unless pinned tiles are in the way.
/// The same request must give the same board in every release. The rules must have no mistakes.
/// Gives up after a fixed number of steps.
std::optional<Board> searchForBoard(const BoardRequest& request, const Ruleset& rules,
                                    const ProgressCallback& reportProgress = {});

enum class BoardLength { Short, Medium, Long };

inline constexpr EnumNames<BoardLength, 3> boardLengthNames{{"short", "medium", "long"}};

/// Share codes depend on these ranges, so they must never change.
MoveRange movesOf(int size, BoardLength length);

/// The solvable board with the fewest changed digits that a bounded search finds. The start, the
/// goal and the pinned tiles stay as they are.
std::optional<Board> repairBoard(const Board& board, TileSet pinned, const Ruleset& rules,
                                 const ProgressCallback& reportProgress);

} // namespace raymaze
