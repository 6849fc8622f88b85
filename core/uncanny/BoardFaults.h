#pragma once

#include "core/uncanny/Exits.h"

namespace raymaze {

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

} // namespace raymaze
