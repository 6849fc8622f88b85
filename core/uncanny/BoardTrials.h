#pragma once

#include "core/base/Random.h"
#include "core/uncanny/Exits.h"

namespace raymaze {

// The steps of the searches for boards. Seeds keep their boards only while these stay as they are.

/// It holds all ten digits.
Board randomBoard(int size, Random& random);

/// One small change, which takes no digit off the board altogether.
Board slightlyChanged(Board board, Random& random);

/// How far boards of one size are from being solvable: what the searches climb down.
class BoardFaults {
public:
    /// The rules must outlive this, and have no mistakes.
    BoardFaults(int size, const Ruleset& rules);

    /// How many shut exits would have to open for the route to be walked, or more for a missing
    /// digit. 0 means solvable. It stops counting once the sum is over `enough`.
    int of(const Board& board, int enough = std::numeric_limits<int>::max()) const;

    /// The faults, and the moves of a shortest route. A leg that is blocked counts as the steps
    /// across and down that it spans.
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

/// How many boards a search may try, if it tries `usual` ones under built-in rules. Long formulas
/// get fewer, so that giving up still takes seconds. It depends on no clock.
int affordableSteps(int usual, const Ruleset& rules);

} // namespace raymaze
