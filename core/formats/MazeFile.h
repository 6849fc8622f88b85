#pragma once

#include "core/base/FileError.h"
#include "core/formats/ThingFields.h"
#include "core/maze/Maze.h"

namespace raymaze {

FileError tooManySquares();

QStringList rowsFromGrid(const Grid<SquareKind>& grid);

inline constexpr const char* mazeFormat = "raymaze-maze";

/// Reads a maze from JSON, or from its rows alone.
Loaded<Maze> parseMaze(const QString& text);

QByteArray mazeFile(const Maze& maze);

/// Reads a maze that is nested in another file.
Maze readMazeFields(JsonFields& fields, const LockReader& readLock = {});
void writeMazeFields(JsonWriter& file, const Maze& maze, const LockWriter& writeLock = {});

} // namespace raymaze
