#pragma once

#include "core/maze/Maze.h"

namespace raymaze {

/// What a simulated player achieves who takes every key and opens every door that they can.
struct Solution {
    /// The shortest way to an exit, key detours included. Empty if there is none.
    std::vector<Square> route;
    /// Every key that can be had.
    KeyRing obtainable;
};

Solution solve(const Maze& maze, Square start, KeyRing keys = {});

/// Of the shortest route, with its detours for keys. The maze must be playable.
int routeStepsOf(const Maze& maze);

} // namespace raymaze
