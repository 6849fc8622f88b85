#include "core/robots/RobotsLevels.h"

#include "core/maze/Distances.h"
#include "core/maze/Generator.h"
#include "core/maze/GridWalk.h"

namespace raymaze {
namespace {

constexpr int freePlayLevel = 4;

int robotsOnLevel(int level, Difficulty difficulty)
{
    return (int(difficulty) + 1) * std::min(level, Maze::maxRobots) + 1;
}

std::vector<Square> emptyCells(const Maze& maze)
{
    std::vector<Square> cells = maze.find(SquareKind::Floor);
    std::erase_if(cells, std::not_fn(isCell));
    return cells;
}

} // namespace

int robotsLevelCells(int level)
{
    return level < 8 ? 5 + 2 * level : 20;
}

int robotsInFreePlay(Difficulty difficulty)
{
    return robotsOnLevel(freePlayLevel, difficulty);
}

Maze generateRobotsMaze(int cellsASide, Seed seed, int robots)
{
    return withRobots(generateMaze(cellsASide, seed), seed, robots);
}

Maze withRobots(Maze maze, Seed seed, int robots)
{
    maze.mode = Mode::Robots;
    std::vector<Square> cells = emptyCells(maze);
    Random random(RandomStream::RobotPlaces, seed);
    shuffle(cells, random);

    const Square start = maze.find(SquareKind::Start).front();
    const Distances walk(maze, start);
    robots = std::min({robots, int(cellsOf(maze.grid).size()) / 4, Maze::maxRobots});
    bool isShieldsTurn = true;
    for (const Square cell : cells) {
        if (isDeadEnd(maze, cell)) {
            maze.grid[cell] = isShieldsTurn ? SquareKind::ShieldCell : SquareKind::EnergyCell;
            isShieldsTurn = !isShieldsTurn;
        } else if (robots > 0 && walk.to(cell) > robotFreeSteps &&
                   !isLineClear(maze, start.centre(), cell.centre())) {
            maze.grid[cell] = SquareKind::Robot;
            --robots;
        }
    }
    return maze;
}

Maze robotsLevel(int level, Difficulty difficulty)
{
    const int cells = robotsLevelCells(level);
    Random seeds(RandomStream::RobotsLevels, Seed(level));
    while (true) {
        Maze maze = generateRobotsMaze(cells, seeds.next(), robotsOnLevel(level, difficulty));
        // A small maze may be one winding corridor, with no dead ends to resupply in.
        if (std::ssize(maze.find(SquareKind::ShieldCell)) > cells / 3)
            return maze;
    }
}

Maze robotsFreePlay(int cellsASide, Seed seed, Difficulty difficulty)
{
    return generateRobotsMaze(cellsASide, seed, robotsInFreePlay(difficulty));
}

} // namespace raymaze
