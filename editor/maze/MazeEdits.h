#pragma once

#include "core/maze/Maze.h"

#include <QRect>

#include <map>

// Edits of a maze as a value. Squares outside the maze are ignored.
namespace raymaze {

/// A piece is any square that is neither wall nor floor.
constexpr bool isPiece(SquareKind kind)
{
    return kind != SquareKind::Wall && kind != SquareKind::Floor;
}

/// Sets a square. Placing a start or an exit removes the old one.
void place(Maze& maze, Square square, SquareKind kind);
/// Draws a line without diagonal steps, so that a line of floor can be walked.
void drawLine(Maze& maze, Square from, Square to, SquareKind kind);
void fillRectangle(Maze& maze, const QRect& area, SquareKind kind);
/// Draws the outline of the area for walls, and fills it for any other kind.
void drawRectangle(Maze& maze, const QRect& area, SquareKind kind);
/// Replaces the square at `from`, and all like it that join it.
void floodFill(Maze& maze, Square from, SquareKind kind);

Grid<SquareKind> copyArea(const Maze& maze, const QRect& area);
void paste(Maze& maze, Square corner, const Grid<SquareKind>& piece);
/// Moves the squares of an area, and leaves floor where they were.
void moveArea(Maze& maze, const QRect& area, QPoint offset);

/// Carves a corridor from one cell to another or, with Wall, fills it in. Pieces stay.
void drawCorridor(Maze& maze, Square fromCell, Square toCell, SquareKind kind);
/// Shrinks an area so that its corners are cells. The result is empty if it holds no cell.
QRect cellsWithin(const Maze& maze, const QRect& area);
/// Replaces the walls and the floor of such an area by those of a generated maze. Pieces stay.
void carveInto(Maze& maze, const QRect& cells, const Maze& generated);

/// Resizes the maze from its top left corner. New squares become wall, and so does a cut edge.
void resizeMaze(Maze& maze, QSize size);
/// Counts the pieces of each kind that resizeMaze() would remove.
std::map<SquareKind, int> piecesLostByResizing(const Maze& maze, QSize size);
void flipMaze(Maze& maze, Qt::Orientation orientation);
void rotateClockwise(Maze& maze);

QRect areaBetween(Square a, Square b);
QRect areaOf(const Maze& maze);

} // namespace raymaze
