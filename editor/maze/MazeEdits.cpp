#include "editor/maze/MazeEdits.h"

namespace raymaze {
namespace {

/// Rebuilds the maze at a size. `sourceOf` gives the old place of each new square, and `turn` the
/// new heading of the gates and the start.
template <typename SourceOf, typename Turn>
void rearrange(Maze& maze, QSize size, SourceOf sourceOf, Turn turn)
{
    Grid<SquareKind> grid(size.width(), size.height());
    for (const Square square : grid.squares()) {
        const SquareKind kind = maze.at(sourceOf(square));
        const std::optional<Direction> gate = specOf(kind).gate;
        grid[square] = gate ? gateTowards(nearestDirection(turn(angleOf(*gate)))) : kind;
    }
    maze.grid = std::move(grid);
    if (maze.facing)
        maze.facing = turn(*maze.facing);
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
    maze.grid[square] = kind;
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
        maze.grid[{inside.x() + offset.x, inside.y() + offset.y}] = kind;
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
    maze.grid[from] = kind;
    for (std::vector<Square> pending{from}; !pending.empty();) {
        const Square square = pending.back();
        pending.pop_back();
        for (const Direction side : allDirections) {
            if (maze.grid.valueOr(square.next(side), kind) == old) {
                maze.grid[square.next(side)] = kind;
                pending.push_back(square.next(side));
            }
        }
    }
}

Grid<SquareKind> copyArea(const Maze& maze, const QRect& area)
{
    Grid<SquareKind> piece(area.width(), area.height());
    for (const Square offset : piece.squares())
        piece[offset] = maze.at({area.x() + offset.x, area.y() + offset.y});
    return piece;
}

void paste(Maze& maze, Square corner, const Grid<SquareKind>& piece)
{
    for (const Square offset : piece.squares()) {
        const Square square{corner.x + offset.x, corner.y + offset.y};
        if (maze.grid.contains(square))
            maze.grid[square] = piece[offset];
    }
}

void moveArea(Maze& maze, const QRect& area, QPoint offset)
{
    const Grid<SquareKind> piece = copyArea(maze, area);
    fillRectangle(maze, area, SquareKind::Floor);
    paste(maze, {area.x() + offset.x(), area.y() + offset.y()}, piece);
}

void drawCorridor(Maze& maze, Square fromCell, Square toCell, SquareKind kind)
{
    // In a maze too narrow for a cell, the mirror image of a stroke has none.
    if (!isCell(fromCell) || !isCell(toCell))
        return;
    for (Square square = fromCell;;) {
        if (maze.grid.contains(square) && !isPiece(maze.at(square)))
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

QRect cellsWithin(const Maze& maze, const QRect& area)
{
    const QRect inside = area & areaOf(maze).adjusted(1, 1, -1, -1);
    return {QPoint(inside.left() | 1, inside.top() | 1),
            QPoint((inside.right() - 1) | 1, (inside.bottom() - 1) | 1)};
}

void carveInto(Maze& maze, const QRect& cells, const Maze& generated)
{
    for (const Square offset : SquareRange(cells.width(), cells.height())) {
        const Square square{cells.x() + offset.x, cells.y() + offset.y};
        // A piece at the crossing of two walls needs an opening beside it, or it would be walled
        // in.
        const bool leadsToAPiece =
            square.x % squaresPerCell == 1 && isPiece(maze.at(square.next(Direction::East)));
        if (!isPiece(maze.at(square)))
            maze.grid[square] = generated.isWall({offset.x + 1, offset.y + 1}) && !leadsToAPiece
                                    ? SquareKind::Wall
                                    : SquareKind::Floor;
    }
}

void resizeMaze(Maze& maze, QSize size)
{
    const QRect before = areaOf(maze);
    const QRect after(QPoint(), size);
    maze.grid = copyArea(maze, after);
    if (after.width() < before.width())
        fillRectangle(maze, {after.topRight(), after.bottomRight()}, SquareKind::Wall);
    if (after.height() < before.height())
        fillRectangle(maze, {after.bottomLeft(), after.bottomRight()}, SquareKind::Wall);
}

std::map<SquareKind, int> piecesLostByResizing(const Maze& maze, QSize size)
{
    Maze resized = maze;
    resizeMaze(resized, size);
    std::map<SquareKind, int> lost;
    for (const Square square : maze.grid.squares()) {
        const SquareKind kind = maze.at(square);
        if (kind != SquareKind::Floor && kind != resized.at(square))
            ++lost[kind];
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
