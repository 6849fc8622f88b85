#pragma once

#include "core/base/FileError.h"
#include "core/maze/Maze.h"

namespace raymaze {

class JsonFields;
class JsonWriter;

FileError tooManySquares();

/// Turns rows of symbols into squares. Blank rows, trailing spaces and a common indent are ignored.
/// A fault's place has the row and column as they were given.
Loaded<Grid<SquareKind>> gridFromRows(const QList<QStringView>& rows);

QStringList rowsFromGrid(const Grid<SquareKind>& grid);

inline constexpr const char* mazeFormat = "raymaze-maze";

/// Reads a maze from JSON, or from its rows alone.
Loaded<Maze> parseMaze(const QString& text);

QByteArray mazeFile(const Maze& maze);

/// For a file that has a maze inside it.
Maze readMazeFields(JsonFields& fields);
void writeMazeFields(JsonWriter& file, const Maze& maze);

} // namespace raymaze
