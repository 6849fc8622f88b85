#include "editor/maze/MazeEdits.h"

namespace raymaze {
namespace {

/// Rebuilds the maze at a size. `sourceOf` gives the old place of each new square, and `turn` the
/// new heading of the gates and the start.
template <typename SourceOf, typename Turn>
void rearrange(Maze& maze, QSize size, SourceOf sourceOf, Turn turn)
{
    Grid<SquareKind> grid(size.width(), size.height());
    Things things;
    for (const Square square : grid.squares()) {
        const auto [kind, thing] = maze.contentsOf(sourceOf(square));
        if (thing)
            things.emplace(square, *thing);
        const std::optional<Direction> gate = specOf(kind).gate;
        grid[square] = gate ? gateTowards(nearestDirection(turn(angleOf(*gate)))) : kind;
    }
    maze.grid = std::move(grid);
    maze.things = std::move(things);
    if (maze.facing)
        maze.facing = turn(*maze.facing);
}

void setSquare(Maze& maze, Square square, SquareKind kind)
{
    maze.grid[square] = kind;
    const Thing* thing = maze.contentsOf(square).thing;
    if (thing && (kind == SquareKind::Floor || !maze.canHold(thing->kind, square)))
        maze.things.erase(square);
}

} // namespace

QRect areaBetween(Square a, Square b)
{
    return {QPoint(std::min(a.x, b.x), std::min(a.y, b.y)),
            QPoint(std::max(a.x, b.x), std::max(a.y, b.y))};
}

QRect areaOf(const Maze& maze)
{
    return {0, 0, maze.grid.width(), maze.grid.height()};
}

void place(Maze& maze, Square square, SquareKind kind)
{
    if (!maze.grid.contains(square))
        return;
    if (kind == SquareKind::Start || kind == SquareKind::Exit)
        maze.removeAll(kind);
    setSquare(maze, square, kind);
}

void place(Maze& maze, Square square, const Thing& thing)
{
    const Footing footing = specOf(thing.kind).footing;
    if (!maze.grid.contains(square) || maze.has(thing.kind, square) ||
        (footing != Footing::Wall && maze.grid.isOnEdge(square)))
        return;
    maze.grid[square] = footing == Footing::Floor ? SquareKind::Floor : SquareKind::Wall;
    maze.things.insert_or_assign(square, thing);
}

void setChannel(Maze& maze, Square square, Channel channel)
{
    if (!maze.canHold(ThingKind::Channel, square))
        return;
    maze.things.erase(square);
    if (channel != Channel::First)
        maze.things.emplace(square, Thing{.kind = ThingKind::Channel, .channel = channel});
}

bool holdsSomething(const Maze& maze, Square square)
{
    return isPiece(maze.at(square)) || maze.things.contains(square);
}

void drawLine(Maze& maze, Square from, Square to, SquareKind kind)
{
    const qint64 across = std::abs(to.x - from.x);
    const qint64 down = std::abs(to.y - from.y);
    for (Square square = from;;) {
        place(maze, square, kind);
        if (square == to)
            return;
        const qint64 doneAcross = std::abs(square.x - from.x);
        const qint64 doneDown = std::abs(square.y - from.y);
        if ((2 * doneAcross + 1) * down < (2 * doneDown + 1) * across)
            square.x += to.x > from.x ? 1 : -1;
        else
            square.y += to.y > from.y ? 1 : -1;
    }
}

void fillRectangle(Maze& maze, const QRect& area, SquareKind kind)
{
    const QRect inside = area & areaOf(maze);
    for (const Square offset : SquareRange(inside.width(), inside.height()))
        setSquare(maze, {inside.x() + offset.x, inside.y() + offset.y}, kind);
}

void drawRectangle(Maze& maze, const QRect& area, SquareKind kind)
{
    if (kind != SquareKind::Wall) {
        fillRectangle(maze, area, kind);
        return;
    }
    for (const QRect& edge :
         {QRect(area.topLeft(), area.topRight()), QRect(area.bottomLeft(), area.bottomRight()),
          QRect(area.topLeft(), area.bottomLeft()), QRect(area.topRight(), area.bottomRight())})
        fillRectangle(maze, edge, kind);
}

void floodFill(Maze& maze, Square from, SquareKind kind)
{
    const SquareKind old = maze.at(from);
    if (old == kind || !maze.grid.contains(from))
        return;
    setSquare(maze, from, kind);
    for (std::vector<Square> pending{from}; !pending.empty();) {
        const Square square = pending.back();
        pending.pop_back();
        for (const Direction side : allDirections) {
            if (maze.grid.valueOr(square.next(side), kind) == old) {
                setSquare(maze, square.next(side), kind);
                pending.push_back(square.next(side));
            }
        }
    }
}

Maze copyArea(const Maze& maze, const QRect& area)
{
    Maze piece{Grid<SquareKind>(area.width(), area.height())};
    for (const Square offset : piece.grid.squares())
        piece.grid[offset] = maze.at({area.x() + offset.x, area.y() + offset.y});
    for (const auto& [square, thing] : maze.things) {
        if (area.contains(square.x, square.y))
            piece.things.emplace(Square{square.x - area.x(), square.y - area.y()}, thing);
    }
    return piece;
}

void paste(Maze& maze, Square corner, const Maze& piece)
{
    for (const Square offset : piece.grid.squares()) {
        const Square square{corner.x + offset.x, corner.y + offset.y};
        if (!maze.grid.contains(square))
            continue;
        const auto [kind, thing] = piece.contentsOf(offset);
        maze.grid[square] = kind;
        maze.things.erase(square);
        if (thing)
            maze.things.emplace(square, *thing);
    }
}

void fillRegion(Maze& maze, const QRegion& region, SquareKind kind)
{
    for (const QRect part : region)
        fillRectangle(maze, part, kind);
}

void moveRegion(Maze& maze, const QRegion& region, QPoint offset)
{
    const QRect area = region.boundingRect();
    const Maze piece = copyArea(maze, area);
    // A sign or a picture is taken off its wall, which stays.
    const bool isOneWall = area.size() == QSize(1, 1) && piece.isWall({}) && !piece.things.empty();
    fillRegion(maze, region, SquareKind::Floor);
    if (isOneWall)
        fillRegion(maze, region, SquareKind::Wall);
    for (const QRect part : region)
        paste(maze, {part.x() + offset.x(), part.y() + offset.y()},
              copyArea(piece, part.translated(-area.topLeft())));
}

Maze copyRegion(const Maze& maze, const QRegion& region)
{
    const QRect area = region.boundingRect();
    Maze piece = copyArea(maze, area);
    const QRegion left = (QRegion(area) - region).translated(-area.topLeft());
    fillRegion(piece, left, SquareKind::Floor);
    fillRegion(piece, left, SquareKind::Wall);
    return piece;
}

void drawCorridor(Maze& maze, Square fromCell, Square toCell, SquareKind kind)
{
    // In a maze too narrow for a cell, the mirror image of a stroke has none.
    if (!isCell(fromCell) || !isCell(toCell))
        return;
    for (Square square = fromCell;;) {
        if (maze.grid.contains(square) && !holdsSomething(maze, square))
            maze.grid[square] = kind;
        if (square == toCell)
            return;
        const int across = toCell.x - square.x;
        const int down = toCell.y - square.y;
        // The corridor turns only in cells.
        if (square.y % squaresPerCell == 1 &&
            (!isCell(square) || std::abs(across) > std::abs(down)))
            square.x += across > 0 ? 1 : -1;
        else
            square.y += down > 0 ? 1 : -1;
    }
}

void resizeMaze(Maze& maze, QSize size)
{
    const QRect before = areaOf(maze);
    const QRect after(QPoint(), size);
    Maze resized = copyArea(maze, after);
    maze.grid = std::move(resized.grid);
    maze.things = std::move(resized.things);
    if (after.width() < before.width())
        fillRectangle(maze, {after.topRight(), after.bottomRight()}, SquareKind::Wall);
    if (after.height() < before.height())
        fillRectangle(maze, {after.bottomLeft(), after.bottomRight()}, SquareKind::Wall);
}

std::vector<Square> lostByResizing(const Maze& maze, QSize size)
{
    Maze resized = maze;
    resizeMaze(resized, size);
    std::vector<Square> lost;
    for (const Square square : maze.grid.squares()) {
        if (holdsSomething(maze, square) && !holdsSomething(resized, square))
            lost.push_back(square);
    }
    return lost;
}

void flipMaze(Maze& maze, Qt::Orientation orientation)
{
    const QSize size = areaOf(maze).size();
    const bool swapsEastAndWest = orientation == Qt::Horizontal;
    rearrange(
        maze, size,
        [=](Square s) {
            return swapsEastAndWest ? Square{size.width() - 1 - s.x, s.y}
                                    : Square{s.x, size.height() - 1 - s.y};
        },
        [=](Angle heading) {
            return angleOf(swapsEastAndWest ? Direction::West : Direction::East)
                .turned(-heading.units());
        });
}

void rotateClockwise(Maze& maze)
{
    const QSize size = areaOf(maze).size();
    rearrange(
        maze, size.transposed(), [=](Square s) { return Square{s.y, size.height() - 1 - s.x}; },
        [](Angle heading) { return heading.turned(Angle::fullTurn / 4); });
}

} // namespace raymaze
