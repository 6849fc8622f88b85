#pragma once

#include "core/base/ProgressCallback.h"
#include "core/base/Random.h"
#include "core/uncanny/Ruleset.h"

namespace raymaze {

/// Bounds for the moves of a board's shortest solution, not counting the Appends.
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
    /// These tiles keep their digit from `original`, and stay its start or goal if they are.
    TileSet pinned = 0;
    Board original;
};

/// Searches for a solvable board that meets the request. It holds all ten digits unless pinned
/// tiles prevent that. The same request must give the same board in every release. The rules must
/// have no mistakes. Gives up after a fixed number of steps.
std::optional<Board> searchForBoard(const BoardRequest& request, const Ruleset& rules,
                                    const ProgressCallback& reportProgress = {});

enum class BoardLength { Short, Medium, Long };

inline constexpr EnumNames<BoardLength, 3> boardLengthNames{{"short", "medium", "long"}};

/// Returns the moves that a length stands for. Share codes depend on these, so never change them.
MoveRange movesOf(int size, BoardLength length);

/// Makes a board solvable by changing as few digits as a bounded search can manage. The start, the
/// goal and the pinned tiles stay as they are.
std::optional<Board> repairBoard(const Board& board, TileSet pinned, const Ruleset& rules,
                                 const ProgressCallback& reportProgress);

} // namespace raymaze
