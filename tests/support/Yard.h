#pragma once

#include "core/run/Run.h"

namespace raymaze::test {

/// A hundred robots in a walled yard, one in every `spacing` squares each way. The player stands
/// still in a corridor beside it, out of their sight.
inline Run robotsInAYard(int spacing, int ticks)
{
    const int side = 10 * spacing;
    Maze maze{.grid = Grid<SquareKind>(side + 2, side + 4, SquareKind::Wall), .mode = Mode::Robots};
    for (const Square place : SquareRange(side, side)) {
        const bool hasRobot = place.x % spacing == 0 && place.y % spacing == 0;
        maze.grid[{place.x + 1, place.y + 3}] = hasRobot ? SquareKind::Robot : SquareKind::Floor;
        maze.grid[{place.x + 1, 1}] = SquareKind::Floor;
    }
    maze.grid[{1, 1}] = SquareKind::Start;
    maze.grid[{side, 1}] = SquareKind::Exit;
    return {RunStart::of(std::make_shared<Maze>(maze), Difficulty::Normal),
            std::vector<Command>(ticks)};
}

} // namespace raymaze::test
