#include "core/maze/Maze.h"

#include <algorithm>
#include <functional>

namespace raymaze {

std::vector<Square> Maze::robotSquares() const
{
    std::vector<Square> squares;
    for (const Square square : grid.squares()) {
        if (specOf(grid[square]).robot)
            squares.push_back(square);
    }
    std::ranges::copy(seals(), std::back_inserter(squares));
    return squares;
}

bool Maze::isAlwaysOpen(Square square) const
{
    const SquareSpec& spec = specOf(at(square));
    return spec.solidity == Solidity::Open && spec.group != SquareGroup::Mechanisms &&
           !has(ThingKind::Lock, square);
}

std::set<Square> Maze::seals() const
{
    std::set<Square> squares;
    for (const auto& [square, thing] : things) {
        if (thing.robot() && canHold(thing.kind, square))
            squares.insert(squares.end(), square);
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

std::set<Square> Maze::find(ThingKind kind) const
{
    std::set<Square> squares;
    for (const auto& [square, thing] : things) {
        if (thing.kind == kind)
            squares.insert(squares.end(), square);
    }
    return squares;
}

std::set<Square> Maze::findThings(bool ThingSpec::* property) const
{
    std::set<Square> squares;
    for (const auto& [square, thing] : things) {
        if (specOf(thing.kind).*property)
            squares.insert(squares.end(), square);
    }
    return squares;
}

bool Maze::canHold(ThingKind kind, Square square) const
{
    if (!grid.contains(square))
        return false;
    switch (specOf(kind).footing) {
    case Footing::Wall: return isWall(square);
    case Footing::InnerWall: return isWall(square) && !grid.isOnEdge(square);
    case Footing::Floor: return at(square) == SquareKind::Floor;
    case Footing::SwitchOrBarrier: return hasChannel(at(square));
    }
    return false;
}

std::vector<Channel> Maze::channels() const
{
    std::set<Channel> found;
    for (const Square square : grid.squares()) {
        if (hasChannel(grid[square]))
            found.insert(contentsOf(square).channel());
    }
    return {found.begin(), found.end()};
}

QList<QByteArray> Maze::pictures() const
{
    QList<QByteArray> files;
    for (const auto& [square, thing] : things) {
        if (specOf(thing.kind).hasPicture &&
            std::ranges::none_of(files, std::bind_front(isSamePicture, thing.picture)))
            files << thing.picture;
    }
    return files;
}

DoorShape doorShape(const Maze& maze, Square door)
{
    const auto staysWall = [&maze](Square square) {
        return maze.isWall(square) && !maze.has(ThingKind::Secret, square);
    };
    const auto isFlanked = [&](Direction side) {
        return staysWall(door.next(side)) && staysWall(door.next(opposite(side)));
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
