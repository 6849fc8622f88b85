#pragma once

#include "core/maze/GridWalk.h"
#include "core/maze/Maze.h"

namespace raymaze {

/// Whether no wall stands between two points. A game in play asks its World, which has doors and
/// barriers too.
inline bool isLineClear(const Maze& maze, Vec2 from, Vec2 to)
{
    GridWalk walk(from, to - from);
    while (walk.entry() <= 1 && !maze.isWall(walk.square()))
        walk.advance();
    return walk.entry() > 1;
}

} // namespace raymaze
