#pragma once

#include "core/maze/Maze.h"

namespace raymaze {

/// How many steps each square is from the nearest of some origins, by breadth-first search.
/// The keys are those given throughout: none is picked up on the way. The maze must outlive it.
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

    const Maze& m_maze;
    KeyRing m_keys;
    Grid<int> m_steps;
    std::vector<Square> m_reached;
};

/// A shortest route with both its ends, through any door. Empty if there is none. The search stops
/// on arrival, so its cost depends on the distance and not on the size of the maze.
std::vector<Square> shortestRoute(const Maze& maze, Square from, Square to);

} // namespace raymaze
