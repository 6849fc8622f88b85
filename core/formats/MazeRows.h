#pragma once

#include "core/base/FileError.h"
#include "core/maze/Maze.h"

namespace raymaze {

/// Turns rows of symbols into tiles. Blank rows, trailing spaces and a common indent are ignored.
/// A fault's place has the row and column as they were given.
Loaded<Grid<SquareKind>> gridFromRows(const QList<QStringView>& rows);

QStringList rowsFromGrid(const Grid<SquareKind>& grid);

} // namespace raymaze
