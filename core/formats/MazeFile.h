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

/// For a file that has a maze inside it.
Maze readMazeFields(JsonFields& fields);
void writeMazeFields(JsonWriter& file, const Maze& maze);

} // namespace raymaze
