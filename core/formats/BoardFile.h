#pragma once

#include "core/formats/FileError.h"
#include "core/uncanny/Documents.h"

namespace raymaze {

class JsonFields;
class JsonWriter;

inline constexpr const char* boardFormat = "raymaze-board";

/// Whether a text that is not JSON is meant as a board: it has a line of nothing but digits.
bool looksLikePlainBoard(const QString& text);

/// Reads a board from JSON or from plain text.
Loaded<BoardDocument> parseBoard(const QString& text);
/// The same, or many boards in JSON, one a line.
Loaded<std::vector<BoardDocument>> parseBoards(const QString& text);

QByteArray boardFile(const BoardDocument& document);
/// The same on one line.
QByteArray boardLine(const BoardDocument& document);

/// For a file that has a board inside it.
BoardDocument readBoardFields(JsonFields& fields);
void writeBoardFields(JsonWriter& file, const BoardDocument& document);
Square readTile(JsonFields& fields, const QString& name, const QString& text, const Board& board);

} // namespace raymaze
