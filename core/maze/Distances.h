#pragma once

#include "core/maze/Moves.h"

namespace raymaze {

/// The number of steps to each square from the nearest origin, found by breadth-first search. No
/// key is picked up on the way, and barriers are ignored. The maze must outlive this object.
class Distances {
public:
    static constexpr int unreachable = -1;

    Distances(const Maze& maze, const std::vector<Square>& origins, KeyRing keys = KeyRing::full());
    Distances(const Maze& maze, Square origin, KeyRing keys = KeyRing::full());

    int to(Square square) const { return m_steps.valueOr(square, unreachable); }
    bool reaches(Square square) const { return to(square) != unreachable; }

    /// Lists every reachable square, the nearest first.
    const std::vector<Square>& reached() const { return m_reached; }

    /// Returns a shortest route from an origin to the square, with both ends, or else an empty one.
    std::vector<Square> routeTo(Square square) const;

private:
    Square stepBefore(Square square) const;

    MazeGraph m_graph;
    KeyRing m_keys;
    Grid<int> m_steps;
    std::vector<Square> m_reached;
};

} // namespace raymaze
