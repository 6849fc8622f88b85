#pragma once

#include "core/maze/Moves.h"

namespace raymaze {

/// How many steps each square is from the nearest of some origins, by breadth-first search.
/// The keys are those given throughout: none is picked up on the way. Barriers are ignored. The
/// maze must outlive it.
class Distances {
public:
    static constexpr int unreachable = -1;

    Distances(const Maze& maze, const std::vector<Square>& origins, KeyRing keys = KeyRing::full());
    Distances(const Maze& maze, Square origin, KeyRing keys = KeyRing::full());

    int to(Square square) const { return m_steps.valueOr(square, unreachable); }
    bool reaches(Square square) const { return to(square) != unreachable; }

    /// Every square that is reached, the nearest first.
    const std::vector<Square>& reached() const { return m_reached; }

    /// A shortest route from an origin to the square, with both ends. Empty if there is none.
    std::vector<Square> routeTo(Square square) const;

private:
    Square stepBefore(Square square) const;

    MazeGraph m_graph;
    KeyRing m_keys;
    Grid<int> m_steps;
    std::vector<Square> m_reached;
};

} // namespace raymaze
