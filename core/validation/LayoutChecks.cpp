#include "core/maze/Distances.h"
#include "core/validation/Checks.h"
#include "core/validation/Validation.h"

namespace raymaze {

void checkStartAndExit(const Maze& maze, Problems& problems)
{
    const auto expectOne = [&](Tile tile, Problem::Kind none, Problem::Kind several) {
        std::vector<Square> squares = maze.find(tile);
        if (squares.size() != 1)
            problems.push_back({squares.empty() ? none : several, std::move(squares)});
    };
    expectOne(Tile::Start, Problem::Kind::NoStart, Problem::Kind::SeveralStarts);
    expectOne(Tile::Exit, Problem::Kind::NoExit, Problem::Kind::SeveralExits);
}

void checkOuterWall(const Maze& maze, Problems& problems)
{
    reportWhere(maze, problems, Problem::Kind::GapInOuterWall, [&](Square square, Tile tile) {
        const bool isOuter = square.x == 0 || square.x == maze.tiles.width() - 1 || square.y == 0 ||
                             square.y == maze.tiles.height() - 1;
        return isOuter && tile != Tile::Wall;
    });
}

void checkTilesSuitMode(const Maze& maze, Problems& problems)
{
    if (maze.mode == Mode::Robots) {
        reportWhere(maze, problems, Problem::Kind::KeysInRobotsMaze,
                    [](Square, Tile tile) { return keyColour(tile) || doorColour(tile); });
        return;
    }
    reportWhere(maze, problems, Problem::Kind::RobotsInExploreMaze,
                [](Square, Tile tile) { return tile == Tile::Robot; });
    reportWhere(maze, problems, Problem::Kind::CellsInExploreMaze, [](Square, Tile tile) {
        return tile == Tile::ShieldCell || tile == Tile::EnergyCell;
    });
}

void checkRobotsKeepAway(const Maze& maze, Problems& problems)
{
    if (maze.mode != Mode::Robots)
        return;
    const Distances walk(maze, maze.find(Tile::Start));
    reportWhere(maze, problems, Problem::Kind::RobotNearStart, [&](Square square, Tile tile) {
        return tile == Tile::Robot && walk.reaches(square) && walk.to(square) <= robotFreeSteps;
    });
}

} // namespace raymaze
