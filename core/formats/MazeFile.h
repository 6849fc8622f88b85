#pragma once

#include "core/formats/FileError.h"
#include "core/maze/Maze.h"

namespace raymaze {

/// Reads a maze from JSON, or from its rows alone.
Loaded<Maze> parseMaze(const QString& text);

QByteArray mazeFile(const Maze& maze);

} // namespace raymaze
