#include "editor/maze/MazeEdits.h"

namespace raymaze {
namespace {

template <typename SourceOf>
void rearrange(Maze& maze, QSize size, SourceOf sourceOf)
{
    Grid<Tile> tiles(size.width(), size.height());
    for (const Square square : tiles.squares())
        tiles[square] = maze.at(sourceOf(square));
    maze.tiles = std::move(tiles);
}

} // namespace

QRect areaBetween(Square a, Square b)
{
    return {QPoint(std::min(a.x, b.x), std::min(a.y, b.y)),
            QPoint(std::max(a.x, b.x), std::max(a.y, b.y))};
}

QRect areaOf(const Maze& maze)
{
    return {0, 0, maze.tiles.width(), maze.tiles.height()};
}

void place(Maze& maze, Square square, Tile tile)
{
    if (!maze.tiles.contains(square))
        return;
    if (tile == Tile::Start || tile == Tile::Exit) {
        for (const Square old : maze.find(tile))
            maze.tiles[old] = Tile::Floor;
    }
    maze.tiles[square] = tile;
}

void drawLine(Maze& maze, Square from, Square to, Tile tile)
{
    const qint64 across = std::abs(to.x - from.x);
    const qint64 down = std::abs(to.y - from.y);
    for (Square square = from;;) {
        place(maze, square, tile);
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

void fillRectangle(Maze& maze, const QRect& area, Tile tile)
{
    const QRect inside = area & areaOf(maze);
    for (const Square offset : SquareRange(inside.width(), inside.height()))
        maze.tiles[{inside.x() + offset.x, inside.y() + offset.y}] = tile;
}

void drawRectangle(Maze& maze, const QRect& area, Tile tile)
{
    if (tile != Tile::Wall) {
        fillRectangle(maze, area, tile);
        return;
    }
    for (const QRect& edge :
         {QRect(area.topLeft(), area.topRight()), QRect(area.bottomLeft(), area.bottomRight()),
          QRect(area.topLeft(), area.bottomLeft()), QRect(area.topRight(), area.bottomRight())})
        fillRectangle(maze, edge, tile);
}

void floodFill(Maze& maze, Square from, Tile tile)
{
    const Tile old = maze.at(from);
    if (old == tile || !maze.tiles.contains(from))
        return;
    maze.tiles[from] = tile;
    for (std::vector<Square> pending{from}; !pending.empty();) {
        const Square square = pending.back();
        pending.pop_back();
        for (const Direction side : allDirections) {
            if (maze.tiles.valueOr(square.next(side), tile) == old) {
                maze.tiles[square.next(side)] = tile;
                pending.push_back(square.next(side));
            }
        }
    }
}

Grid<Tile> copyArea(const Maze& maze, const QRect& area)
{
    Grid<Tile> piece(area.width(), area.height());
    for (const Square offset : piece.squares())
        piece[offset] = maze.at({area.x() + offset.x, area.y() + offset.y});
    return piece;
}

void paste(Maze& maze, Square corner, const Grid<Tile>& piece)
{
    for (const Square offset : piece.squares()) {
        if (const Square square{corner.x + offset.x, corner.y + offset.y};
            maze.tiles.contains(square))
            maze.tiles[square] = piece[offset];
    }
}

void resizeMaze(Maze& maze, QSize size)
{
    maze.tiles = copyArea(maze, {QPoint(), size});
}

void flipMaze(Maze& maze, Qt::Orientation orientation)
{
    const QSize size = areaOf(maze).size();
    const bool swapsEastAndWest = orientation == Qt::Horizontal;
    rearrange(maze, size, [=](Square s) {
        return swapsEastAndWest ? Square{size.width() - 1 - s.x, s.y}
                                : Square{s.x, size.height() - 1 - s.y};
    });
    if (maze.facing)
        maze.facing = angleOf(swapsEastAndWest ? Direction::West : Direction::East)
                          .turned(-maze.facing->units());
}

void rotateClockwise(Maze& maze)
{
    const QSize size = areaOf(maze).size();
    rearrange(maze, size.transposed(),
              [=](Square s) { return Square{s.y, size.height() - 1 - s.x}; });
    if (maze.facing)
        maze.facing = maze.facing->turned(Angle::fullTurn / 4);
}

} // namespace raymaze
