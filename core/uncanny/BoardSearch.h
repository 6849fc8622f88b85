#pragma once

#include "core/base/ProgressCallback.h"
#include "core/uncanny/BoardTrials.h"
#include "core/uncanny/Situations.h"

namespace raymaze {

/// Bounds for the moves of a board's shortest solution, not counting the Appends.
struct MoveRange {
    /// The highest bound that the editor offers.
    static constexpr int limit = 999;

    int fewest = 1;
    int most = std::numeric_limits<int>::max();

    /// Counts the moves by which a length lies outside the range.
    int distanceTo(int moves) const { return std::max({fewest - moves, moves - most, 0}); }
};

/// What is wanted of a board's figures.
struct BoardWishes {
    MoveRange moves;
    /// There is to be only one.
    bool isUnique = false;
    int fewestForks = 0;

    /// Situations beside those of the solution make false trails.
    int fewestSituations = 0;
};

struct BoardRequest {
    int size = usualBoardSizes.front();
    Seed seed = 0;
    BoardWishes wishes;
    Pins pins;
};

/// What a search that failed came closest with. It is missing if no board was even solvable.
struct ClosestBoard {
    std::optional<Board> board;
};
using FoundBoard = Result<Board, ClosestBoard>;

/// Checks whether boards of that size come from the searches that know neither jumps nor counters.
/// These are kept because they are faster, and because seeds must keep their boards.
bool usesStepSearch(int size, const Ruleset& rules);

/// Searches for a solvable board that meets the request. It holds each of the ruleset's digits,
/// unless pinned tiles or its size prevent that. The same request must give the same board in every
/// release. The rules must have no mistakes. Gives up after a fixed amount of work.
FoundBoard searchForBoard(const BoardRequest& request, const Ruleset& rules,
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
