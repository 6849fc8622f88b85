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
        const bool isOuter = square.x == 0 || square.x == maze.grid.width() - 1 || square.y == 0 ||
                             square.y == maze.grid.height() - 1;
        return isOuter && kind != SquareKind::Wall;
    });
}

void checkSquaresSuitMode(const Maze& maze, Problems& problems)
{
    if (maze.mode == Mode::Robots) {
        reportWhere(maze, problems, Problem::Kind::KeysInRobotsMaze,
                    [](Square, SquareKind kind) { return keyColour(kind) || doorColour(kind); });
        return;
    }
    reportWhere(maze, problems, Problem::Kind::RobotsInExploreMaze,
                [](Square, SquareKind kind) { return kind == SquareKind::Robot; });
    reportWhere(maze, problems, Problem::Kind::CellsInExploreMaze, [](Square, SquareKind kind) {
        return kind == SquareKind::ShieldCell || kind == SquareKind::EnergyCell;
    });
}

void checkRobotsKeepAway(const Maze& maze, Problems& problems)
{
    if (maze.mode != Mode::Robots)
        return;
    const Distances walk(maze, maze.find(SquareKind::Start));
    reportWhere(maze, problems, Problem::Kind::RobotNearStart, [&](Square square, SquareKind kind) {
        return kind == SquareKind::Robot && walk.reaches(square) &&
               walk.to(square) <= robotFreeSteps;
    });
}

} // namespace raymaze
