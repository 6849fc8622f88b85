#pragma once

#include "core/maze/Maze.h"

#include <QRegion>

namespace raymaze {

// Parts of a maze that have any shape, and generating inside them.

/// Returns the square at `from` and all that join it: open squares, or else walls.
QRegion connectedRegion(const Maze& maze, Square from);

/// Finds the outline that an author has drawn, as a wall round it or as floor in solid wall. It is
/// empty for a plain room, and for what is a maze already.
QRegion drawnOutline(const Maze& maze);

/// Returns the smallest rectangle of cells that holds a region's, with the walls round it. It is
/// empty if the region holds no cell.
QRect frameOf(const Maze& maze, const QRegion& region);
/// Returns a region as the `shape` of a Layout that fills that frame.
Grid<bool> shapeOf(const QRegion& region, const QRect& frame);

/// Replaces the walls and the floor of a region by those of a maze that was generated in its shape.
/// Pieces and things stay, and so do the ways into the region.
void carveInto(Maze& maze, const QRegion& region, const Maze& generated);

} // namespace raymaze
