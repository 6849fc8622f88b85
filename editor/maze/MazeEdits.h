#pragma once

#include "core/maze/Maze.h"

#include <QRect>

#include <map>

// Edits of a maze as a value. Squares outside the maze are ignored.
namespace raymaze {

/// Whatever is neither wall nor floor.
constexpr bool isPiece(SquareKind kind)
{
    return kind != SquareKind::Wall && kind != SquareKind::Floor;
}

/// A start or an exit moves the one that there was.
void place(Maze& maze, Square square, SquareKind kind);
/// Without diagonal steps, so that a line of floor can be walked.
void drawLine(Maze& maze, Square from, Square to, SquareKind kind);
void fillRectangle(Maze& maze, const QRect& area, SquareKind kind);
/// Walls make the outline, and anything else the whole area.
void drawRectangle(Maze& maze, const QRect& area, SquareKind kind);
/// Replaces the square at `from`, and all like it that join it.
void floodFill(Maze& maze, Square from, SquareKind kind);

Grid<SquareKind> copyArea(const Maze& maze, const QRect& area);
void paste(Maze& maze, Square corner, const Grid<SquareKind>& piece);
/// Leaves floor behind.
void moveArea(Maze& maze, const QRect& area, QPoint offset);

/// Opens the walls along a way from cell to cell or, with Wall, closes them. Pieces stay.
void drawCorridor(Maze& maze, Square fromCell, Square toCell, SquareKind kind);
/// The part of an area from its first cell to its last. Empty if it holds no cell.
QRect cellsWithin(const Maze& maze, const QRect& area);
/// Replaces the walls and the floor of such a part by those of a generated maze. Pieces stay.
void carveInto(Maze& maze, const QRect& cells, const Maze& generated);

/// Keeps the top left. What is new is wall, and so is an edge that has been cut.
void resizeMaze(Maze& maze, QSize size);
/// How many of each kind, other than wall and floor, resizeMaze() would cost.
std::map<SquareKind, int> piecesLostByResizing(const Maze& maze, QSize size);
void flipMaze(Maze& maze, Qt::Orientation orientation);
void rotateClockwise(Maze& maze);

QRect areaBetween(Square a, Square b);
QRect areaOf(const Maze& maze);

} // namespace raymaze
