#pragma once

#include "core/maze/Maze.h"
#include "core/maze/Moves.h"

namespace raymaze {

/// What a simulated player achieves who takes every key and opens every door that they can.
struct Solution {
    /// The shortest way to an exit, key detours included: the start, and where each move ends.
    /// Empty if there is none.
    std::vector<Square> route;
    /// Every key that can be had.
    KeyRing obtainable;
};

Solution solve(const Maze& maze, MazeState from);

inline Solution solve(const Maze& maze, Square start)
{
    return solve(maze, MazeState{start});
}

/// The fewest moves after which each square is first reached. Negative where none do.
Grid<int> firstArrivals(const Maze& maze, Square start);

/// The route of the solution from the start. Empty unless there is exactly one start.
std::vector<Square> shortestRouteOf(const Maze& maze);

/// Of the shortest route, with its detours for keys. The maze must be playable.
int routeStepsOf(const Maze& maze);

} // namespace raymaze
