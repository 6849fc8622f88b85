#include "core/maze/Generator.h"

#include "core/maze/Distances.h"

#include <algorithm>

namespace raymaze {

namespace {

/// Counts, for each open square of a tree, the doors between it and the start.
Grid<int> doorsBeforeEach(const Maze& tree)
{
    constexpr int unknown = -1;
    Grid<int> doors(tree.grid.width(), tree.grid.height(), unknown);
    const Distances fromStart(tree, tree.find(SquareKind::Start));
    for (const Square square : fromStart.reached()) {
        int before = 0;
        for (const Direction side : allDirections)
            before = std::max(before, doors[square.next(side)]);
        doors[square] = before + (doorColour(tree.at(square)) ? 1 : 0);
    }
    return doors;
}

/// Clears rooms of two or three cells a side that do not overlap. Returns whether all of them fit.
bool clearRooms(Maze& maze, const Layout& layout, const Grid<int>& doorsBefore, Random& random)
{
    std::vector<Square> corners = cellsOf(maze.grid);
    shuffle(corners, random);
    Grid<bool> isInRoom(maze.grid.width(), maze.grid.height());
    int cleared = 0;
    for (auto corner = corners.begin(); corner != corners.end() && cleared < layout.rooms;
         ++corner) {
        const int width = 3 + squaresPerCell * random.below(2);
        const int height = 3 + squaresPerCell * random.below(2);
        std::vector<Square> room;
        for (const Square offset : SquareRange(width, height))
            room.push_back({corner->x + offset.x, corner->y + offset.y});
        const auto isFree = [&](Square square) {
            return !isCell(square) || (!isInRoom.valueOr(square, true) && !maze.isWall(square) &&
                                       doorsBefore[square] == doorsBefore[*corner]);
        };
        if (!std::ranges::all_of(room, isFree))
            continue;
        for (const Square square : room) {
            isInRoom[square] = true;
            if (maze.isWall(square))
                maze.grid[square] = SquareKind::Floor;
        }
        ++cleared;
    }
    return cleared == layout.rooms;
}

void openDeadEnds(Maze& maze, int percent, const Grid<int>& doorsBefore, Random& random)
{
    std::vector<Square> ends = cellsOf(maze.grid);
    std::erase_if(ends, [&](Square cell) { return !isDeadEnd(maze, cell); });
    shuffle(ends, random);
    int toOpen = (int(ends.size()) * percent + 50) / 100;
    for (auto end = ends.begin(); end != ends.end() && toOpen > 0; ++end) {
        std::array sides = allDirections;
        shuffle(sides, random);
        const auto side = std::ranges::find_if(sides, [&](Direction way) {
            return maze.isWall(end->next(way)) &&
                   doorsBefore.valueOr(cellBeyond(*end, way), -1) == doorsBefore[*end];
        });
        if (side == sides.end() || !isDeadEnd(maze, *end))
            continue;
        toOpen -= isDeadEnd(maze, cellBeyond(*end, *side)) ? 2 : 1;
        maze.grid[end->next(*side)] = SquareKind::Floor;
    }
}

Square farthestCell(const Maze& maze, Square from)
{
    const std::vector<Square> nearestFirst = Distances(maze, from).reached();
    return *std::find_if(nearestFirst.rbegin(), nearestFirst.rend(), isCell);
}

} // namespace

bool hasRoomForMaze(const Grid<bool>& shape)
{
    const auto joins = [&shape](Square cell, Direction side) {
        return shape.valueOr(cell.next(side), false) &&
               shape.valueOr(cellBeyond(cell, side), false);
    };
    for (const Square square : shape.squares()) {
        if (isCell(square) && shape[square] &&
            (joins(square, Direction::East) || joins(square, Direction::South)))
            return true;
    }
    return false;
}

Maze generateTree(const Layout& layout)
{
    Maze maze{.grid = carveTree(layout.cellsWide, layout.cellsHigh, layout.algorithm, layout.seed)};
    Square start = generatedStart;
    if (layout.shape.width() > 0) {
        cutToShape(maze.grid, layout.shape, layout.seed);
        start = farthestCell(maze, maze.find(SquareKind::Floor).front());
    }
    maze.grid[farthestCell(maze, start)] = SquareKind::Exit;
    maze.grid[start] = SquareKind::Start;
    return maze;
}

Maze generateMaze(int cellsASide, Seed seed)
{
    return generateTree({cellsASide, cellsASide, seed});
}

bool openUp(Maze& tree, const Layout& layout)
{
    if (layout.rooms == 0 && layout.loopsPercent == 0)
        return true;
    const Grid<int> doorsBefore = doorsBeforeEach(tree);
    Random random(RandomStream::LoopsAndRooms, layout.seed);
    if (!clearRooms(tree, layout, doorsBefore, random))
        return false;
    openDeadEnds(tree, layout.loopsPercent, doorsBefore, random);

    const Square oldExit = tree.find(SquareKind::Exit).front();
    tree.grid[oldExit] = SquareKind::Floor;
    Square start = tree.find(SquareKind::Start).front();
    // A shape has no corner to start in, so its start moves too, unless keys depend on it.
    if (layout.shape.width() > 0 && doorsBefore[oldExit] == 0) {
        tree.grid[start] = SquareKind::Floor;
        start = farthestCell(tree, farthestCell(tree, start));
        tree.grid[start] = SquareKind::Start;
    }
    const Square exit = farthestCell(tree, start);
    tree.grid[exit] = SquareKind::Exit;
    return doorsBefore[exit] == doorsBefore[oldExit];
}

} // namespace raymaze
