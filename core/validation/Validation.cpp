#include "core/validation/Validation.h"

#include "core/maze/Distances.h"
#include "core/maze/Solver.h"
#include "core/robots/RobotsLevels.h"
#include "core/validation/Checks.h"

#include <algorithm>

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

void checkTeleporters(const Maze& maze, Problems& problems)
{
    for (const SquareKind kind : allTeleporters) {
        if (std::vector<Square> ends = maze.find(kind); !ends.empty() && ends.size() != 2)
            problems.push_back({Problem::Kind::TeleporterWithoutTwin, std::move(ends)});
    }
}

void checkStranding(const Maze& maze, Problems& problems)
{
    const std::vector<Square> starts = maze.find(SquareKind::Start);
    if (starts.size() != 1 || !maze.hasMechanisms())
        return;
    const Stranding stranding(maze, starts.front());
    // To be stranded from the start is an error, which another check reports.
    if (const std::vector<Square> way = stranding.wayIn(maze); way.size() > 1)
        problems.push_back({.kind = Problem::Kind::CanGetStranded,
                            .squares = {way.back()},
                            .way = MazeGraph(maze).squaresTouched(way)});
}

Problems validate(const Maze& maze, const ProgressCallback& reportProgress)
{
    Problems problems;
    constexpr std::array checks{checkStartAndExit, checkOuterWall,     checkSquaresSuitMode,
                                checkTeleporters,  checkDoorsHaveKeys, checkSolvable,
                                checkStranding,    checkDoorsBlock,    checkRobotsKeepAway};
    for (std::size_t index = 0;
         index < checks.size() && mayGoOn(reportProgress, index, checks.size()); ++index)
        checks[index](maze, problems);

    return problems;
}

bool isPlayable(const Problems& problems)
{
    return std::ranges::all_of(problems, &Problem::isWarning);
}

} // namespace raymaze
