#pragma once

#include "core/base/FileError.h"
#include "core/uncanny/Definitions.h"

#include <span>

namespace raymaze {

class JsonFields;
class JsonWriter;

inline constexpr const char* boardFormat = "raymaze-board";

/// Reads a board from JSON, from plain text, or from a log of the original module.
Loaded<BoardDefinition> parseBoard(const QString& text);

/// Reads each board of a text. `unnamedRules` serve for a board that names no rules.
std::vector<Loaded<BoardDefinition>> parseEachBoard(const QString& text,
                                                    const RulesChoice& unnamedRules = {});
/// Checks whether a text holds several boards: one a line, or in a log of the original module.
bool holdsSeveralBoards(const QString& text);

QByteArray boardFile(const BoardDefinition& definition);
/// Writes a board's file on one line.
QByteArray boardLine(const BoardDefinition& definition);

/// Reads a board that is nested in another file.
BoardDefinition readBoardFields(JsonFields& fields, const RulesChoice& unnamedRules = {});
/// Writes a nested board. If `sharedRules` is given, that name stands in place of the rules.
void writeBoardFields(JsonWriter& file, const BoardDefinition& definition,
                      const QString& sharedRules = {});
std::vector<Square> readTiles(JsonFields& fields, const QString& name, const Board& board);
void writeTiles(JsonWriter& file, const QString& name, std::span<const Square> tiles);
Square readTile(JsonFields& fields, const QString& name, const QString& text, const Board& board);

} // namespace raymaze
