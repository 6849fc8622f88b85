#include "core/maze/Distances.h"
#include "core/robots/RobotsLevels.h"
#include "core/validation/Checks.h"
#include "core/validation/Validation.h"

namespace raymaze {

void checkStartAndExit(const Maze& maze, Problems& problems)
{
    const auto expectOne = [&](SquareKind kind, Problem::Kind none, Problem::Kind several) {
        std::vector<Square> squares = maze.find(kind);
        if (squares.size() != 1)
            problems.push_back({squares.empty() ? none : several, std::move(squares)});
    };
    expectOne(SquareKind::Start, Problem::Kind::NoStart, Problem::Kind::SeveralStarts);
    expectOne(SquareKind::Exit, Problem::Kind::NoExit, Problem::Kind::SeveralExits);
}

void checkOuterWall(const Maze& maze, Problems& problems)
{
    reportWhere(maze, problems, Problem::Kind::GapInOuterWall, [&](Square square, SquareKind kind) {
        return maze.grid.isOnEdge(square) && specOf(kind).solidity != Solidity::Solid;
    });
}

void checkSquaresSuitMode(const Maze& maze, Problems& problems)
{
    const auto forbid = [&](SquareGroup group, Problem::Kind problem) {
        reportWhere(maze, problems, problem,
                    [group](Square, SquareKind kind) { return specOf(kind).group == group; });
    };
    if (!specOf(maze.mode).hasRobots) {
        forbid(SquareGroup::Robots, Problem::Kind::ModeHasNoRobots);
        forbid(SquareGroup::Cells, Problem::Kind::ModeHasNoCells);
    }
}

void checkRobotsKeepAway(const Maze& maze, Problems& problems)
{
    if (!specOf(maze.mode).hasRobots)
        return;
    // A robot behind a door or a barrier is no threat until the player lets it out.
    Maze shut = maze;
    for (const Square square : maze.find(SquareKind::ShutBarrier))
        shut.grid[square] = SquareKind::Wall;
    const Distances walk(shut, maze.find(SquareKind::Start), {});
    reportWhere(maze, problems, Problem::Kind::RobotNearStart, [&](Square square, SquareKind kind) {
        return specOf(kind).robot && walk.reaches(square) && walk.to(square) <= robotFreeSteps;
    });
}

} // namespace raymaze
