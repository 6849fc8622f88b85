#pragma once

#include "core/base/Random.h"
#include "core/uncanny/Exits.h"

namespace raymaze {

// The steps that the board searches share. Any change here gives existing seeds other boards.

/// Makes a random board that holds all ten digits.
Board randomBoard(int size, Random& random);

/// Makes one small random change, which never removes the last tile of a digit.
Board slightlyChanged(Board board, Random& random);

/// Measures how far boards of one size are from being solvable. The searches minimise this.
class BoardFaults {
public:
    /// The rules must outlive this, and have no mistakes.
    BoardFaults(int size, const Ruleset& rules);

    /// Counts the shut exits that would have to open for the route to be walked. A missing digit
    /// counts for more, and 0 means solvable. It stops counting once the sum is over `enough`.
    int of(const Board& board, int enough = std::numeric_limits<int>::max()) const;

    /// The faults, and the moves of a shortest route. A blocked leg adds its Manhattan distance.
    struct Estimate {
        int faults = 0;
        int moves = 0;
    };
    Estimate estimate(const Board& board) const;

private:
    int exitsLacking(const Exits& exits, TileSet from, TileSet to) const;

    const Ruleset& m_rules;
    Exits m_everyExit;
};

/// Returns how many boards a search may try, if it tries `usual` ones under built-in rules. Long
/// formulas get fewer, so that giving up still takes only seconds. It reads no clock.
int affordableSteps(int usual, const Ruleset& rules);

} // namespace raymaze
