#pragma once

#include "core/base/FileError.h"
#include "core/maze/Maze.h"

namespace raymaze {

FileError tooManySquares();

/// Turns rows of symbols into squares. Blank rows, trailing spaces and a common indent are ignored.
/// A fault's place has the row and column as they were given.
Loaded<Grid<SquareKind>> gridFromRows(const QList<QStringView>& rows);

QStringList rowsFromGrid(const Grid<SquareKind>& grid);

} // namespace raymaze
