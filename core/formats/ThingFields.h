#pragma once

#include "core/maze/Maze.h"

#include <functional>

namespace raymaze {

class JsonFields;
class JsonWriter;

/// How the boards of locks are read and written, where the file around the maze shares its rules.
using LockReader = std::function<BoardDefinition(JsonFields& board)>;
using LockWriter = std::function<void(JsonWriter& file, const BoardDefinition& board)>;

/// Reads "things" and "pictures" into a maze whose rows have been read.
void readThings(JsonFields& fields, Maze& maze, const LockReader& readLock);
void writeThings(JsonWriter& file, const Maze& maze, const LockWriter& writeLock);

/// Reads or writes a list of picture files in base64. The list may be missing.
QList<QByteArray> readPictureFiles(JsonFields& fields);
void writePictureFiles(JsonWriter& file, const QList<QByteArray>& pictures);

} // namespace raymaze
