#include "core/maze/Generator.h"

#include "core/maze/Distances.h"

namespace raymaze {
namespace {

void carvePassages(Grid<SquareKind>& grid, Random random)
{
    std::vector<Square> stack{generatedStart};
    grid[generatedStart] = SquareKind::Floor;
    while (!stack.empty()) {
        const Square cell = stack.back();
        std::array<Direction, 4> unvisited{};
        int count = 0;
        for (const Direction side : allDirections) {
            if (grid.valueOr(cell.next(side).next(side), SquareKind::Floor) == SquareKind::Wall)
                unvisited[count++] = side;
        }
        if (count == 0) {
            stack.pop_back();
            continue;
        }
        const Direction side = unvisited[random.below(count)];
        stack.push_back(cell.next(side).next(side));
        grid[cell.next(side)] = SquareKind::Floor;
        grid[stack.back()] = SquareKind::Floor;
    }
}

} // namespace

Maze generateMaze(int cellsASide, Seed seed)
{
    const int side = cellsASide * squaresPerCell + 1;
    Maze maze{.grid = Grid<SquareKind>(side, side, SquareKind::Wall)};
    carvePassages(maze.grid, Random(RandomStream::Carving, seed));
    maze.grid[Distances(maze, generatedStart).reached().back()] = SquareKind::Exit;
    maze.grid[generatedStart] = SquareKind::Start;
    return maze;
}

} // namespace raymaze
