#include "core/maze/Generator.h"

#include "core/maze/Distances.h"

namespace raymaze {
namespace {

void carvePassages(Grid<Tile>& tiles, Random random)
{
    std::vector<Square> stack{generatedStart};
    tiles[generatedStart] = Tile::Floor;
    while (!stack.empty()) {
        const Square cell = stack.back();
        std::array<Direction, 4> unvisited{};
        int count = 0;
        for (const Direction side : allDirections) {
            if (tiles.valueOr(cell.next(side).next(side), Tile::Floor) == Tile::Wall)
                unvisited[count++] = side;
        }
        if (count == 0) {
            stack.pop_back();
            continue;
        }
        const Direction side = unvisited[random.below(count)];
        stack.push_back(cell.next(side).next(side));
        tiles[cell.next(side)] = Tile::Floor;
        tiles[stack.back()] = Tile::Floor;
    }
}

} // namespace

Maze generateMaze(int cellsASide, Seed seed)
{
    const int side = cellsASide * squaresPerCell + 1;
    Maze maze{.tiles = Grid<Tile>(side, side, Tile::Wall)};
    carvePassages(maze.tiles, Random(Stream::Carving, seed));
    maze.tiles[Distances(maze, generatedStart).reached().back()] = Tile::Exit;
    maze.tiles[generatedStart] = Tile::Start;
    return maze;
}

} // namespace raymaze
