#pragma once

#include "core/maze/Maze.h"

#include <QRect>
#include <QRegion>

#include <map>

// Edits of a maze as a value. Squares outside the maze are ignored. A thing goes with its square,
// and is removed when that can no longer hold it.
namespace raymaze {

/// A piece is any square that is neither wall nor floor.
constexpr bool isPiece(SquareKind kind)
{
    return kind != SquareKind::Wall && kind != SquareKind::Floor;
}

/// Checks for a piece or a thing.
bool holdsSomething(const Maze& maze, Square square);

/// Sets a square. Floor also clears it, and placing a start or an exit removes the old one.
void place(Maze& maze, Square square, SquareKind kind);
/// Puts a thing on a square, which becomes the wall or the floor that it needs. A thing of the same
/// kind that stands there already is kept.
void place(Maze& maze, Square square, const Thing& thing);
/// Sets the channel of a switch or a barrier.
void setChannel(Maze& maze, Square square, Channel channel);
/// Draws a line without diagonal steps, so that a line of floor can be walked.
void drawLine(Maze& maze, Square from, Square to, SquareKind kind);
void fillRectangle(Maze& maze, const QRect& area, SquareKind kind);
/// Draws the outline of the area for walls, and fills it for any other kind.
void drawRectangle(Maze& maze, const QRect& area, SquareKind kind);
/// Replaces the square at `from`, and all like it that join it.
void floodFill(Maze& maze, Square from, SquareKind kind);

/// Returns a maze with nothing but the squares and the things of an area.
Maze copyArea(const Maze& maze, const QRect& area);
void paste(Maze& maze, Square corner, const Maze& piece);
void fillRegion(Maze& maze, const QRegion& region, SquareKind kind);
/// Moves the squares of a region, and leaves floor where they were.
void moveRegion(Maze& maze, const QRegion& region, QPoint offset);
/// Copies the rectangle round a region, with wall for the squares that are not in it.
Maze copyRegion(const Maze& maze, const QRegion& region);

/// Carves a corridor from one cell to another or, with Wall, fills it in. Pieces stay.
void drawCorridor(Maze& maze, Square fromCell, Square toCell, SquareKind kind);
/// Resizes the maze from its top left corner. New squares become wall, and so does a cut edge.
void resizeMaze(Maze& maze, QSize size);
/// Lists the squares whose pieces or things resizeMaze() would remove.
std::vector<Square> lostByResizing(const Maze& maze, QSize size);
void flipMaze(Maze& maze, Qt::Orientation orientation);
void rotateClockwise(Maze& maze);

QRect areaBetween(Square a, Square b);
QRect areaOf(const Maze& maze);

} // namespace raymaze
