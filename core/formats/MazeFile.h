#pragma once

#include "core/base/FileError.h"
#include "core/maze/Maze.h"

namespace raymaze {

class JsonFields;
class JsonWriter;

FileError tooManySquares();

QStringList rowsFromGrid(const Grid<SquareKind>& grid);

inline constexpr const char* mazeFormat = "raymaze-maze";

/// Reads a maze from JSON, or from its rows alone.
Loaded<Maze> parseMaze(const QString& text);

QByteArray mazeFile(const Maze& maze);

/// Reads a maze that is nested in another file.
Maze readMazeFields(JsonFields& fields);
void writeMazeFields(JsonWriter& file, const Maze& maze);

} // namespace raymaze
