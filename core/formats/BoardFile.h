#pragma once

#include "core/formats/FileError.h"
#include "core/uncanny/Definitions.h"

namespace raymaze {

class JsonFields;
class JsonWriter;

inline constexpr const char* boardFormat = "raymaze-board";

/// Reads a board from JSON or from plain text.
Loaded<BoardDefinition> parseBoard(const QString& text);
/// The same, or many boards in JSON, one a line. It fails if any of them does.
Loaded<std::vector<BoardDefinition>> parseBoards(const QString& text);

/// Each of a text's boards, or why its line is none. `unnamedRules` serve for a board that names no
/// rules.
std::vector<Loaded<BoardDefinition>> parseEachBoard(const QString& text,
                                                    const RulesChoice& unnamedRules = {});
/// Whether a text is several boards, one a line.
bool holdsBoardsByLine(const QString& text);

QByteArray boardFile(const BoardDefinition& definition);
/// The same on one line.
QByteArray boardLine(const BoardDefinition& definition);

/// For a file that has a board inside it.
BoardDefinition readBoardFields(JsonFields& fields, const RulesChoice& unnamedRules = {});
int versionNeededFor(const BoardDefinition& definition);
void writeBoardFields(JsonWriter& file, const BoardDefinition& definition);
Square readTile(JsonFields& fields, const QString& name, const QString& text, const Board& board);

} // namespace raymaze
