#include "core/maze/Maze.h"

#include <algorithm>

namespace raymaze {

std::vector<Square> Maze::robotSquares() const
{
    std::vector<Square> squares;
    for (const Square square : grid.squares()) {
        if (specOf(grid[square]).robot)
            squares.push_back(square);
    }
    return squares;
}

void Maze::removeAll(SquareKind kind)
{
    for (const Square square : find(kind))
        grid[square] = SquareKind::Floor;
}

bool Maze::hasMechanisms() const
{
    return std::ranges::any_of(grid.values(), [](SquareKind kind) {
        return specOf(kind).group == SquareGroup::Mechanisms;
    });
}

DoorShape doorShape(const Maze& maze, Square door)
{
    const auto isFlanked = [&](Direction side) {
        return maze.isWall(door.next(side)) && maze.isWall(door.next(opposite(side)));
    };
    if (isFlanked(Direction::East))
        return DoorShape::EastWestPanel;
    return isFlanked(Direction::South) ? DoorShape::NorthSouthPanel : DoorShape::Block;
}

Angle startHeading(const Maze& maze, Square start)
{
    if (maze.facing)
        return *maze.facing;
    for (const Direction direction : allDirections) {
        if (!maze.isWall(start.next(direction)))
            return angleOf(direction);
    }
    return {};
}

Grid<SquareKind> withWallAllRound(const Grid<SquareKind>& grid)
{
    Grid<SquareKind> walled(grid.width() + 2, grid.height() + 2, SquareKind::Wall);
    for (const Square square : grid.squares())
        walled[{square.x + 1, square.y + 1}] = grid[square];
    return walled;
}

bool isDeadEnd(const Maze& maze, Square square)
{
    const auto isOpen = [&](Direction side) { return !maze.isWall(square.next(side)); };
    return !maze.isWall(square) && std::ranges::count_if(allDirections, isOpen) == 1;
}

} // namespace raymaze
