#pragma once

#include "core/maze/GridWalk.h"
#include "core/maze/Maze.h"

namespace raymaze {

/// How far a ray gets before it meets a wall, in lengths of its direction. It looks no further
/// than `limit`, and gives something larger if the way is clear that far.
inline double distanceToWall(const Maze& maze, Vec2 from, Vec2 direction,
                             double limit = std::numeric_limits<double>::max())
{
    GridWalk walk(from, direction);
    while (walk.entry() <= limit && !maze.isWall(walk.square()))
        walk.advance();
    return walk.entry();
}

inline bool isLineClear(const Maze& maze, Vec2 from, Vec2 to)
{
    return distanceToWall(maze, from, to - from, 1) > 1;
}

} // namespace raymaze
