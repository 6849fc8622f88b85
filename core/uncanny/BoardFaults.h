#pragma once

#include "core/uncanny/Exits.h"

namespace raymaze {

/// How far boards of one size are from being solvable: what the searches climb down.
class BoardFaults {
public:
    /// The rules must outlive this, and their words be valid.
    BoardFaults(int size, const Ruleset& rules);

    /// How many shut exits would have to open for the route to be walked, or more for a missing
    /// digit. 0 means solvable. It stops counting once the sum is over `enough`.
    int of(const Board& board, int enough = std::numeric_limits<int>::max()) const;

private:
    int exitsLacking(const Exits& exits, TileSet from, TileSet to) const;

    const Ruleset& m_rules;
    Exits m_everyExit;
};

} // namespace raymaze
