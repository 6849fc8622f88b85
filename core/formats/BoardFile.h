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

/// Each of a text's boards, or why its line is none. `unnamedRules` serve for a board that names no
/// rules.
std::vector<Loaded<BoardDefinition>> parseEachBoard(const QString& text,
                                                    const RulesChoice& unnamedRules = {});
/// Whether a text is several boards: one a line, or in a log of the original module.
bool holdsSeveralBoards(const QString& text);

QByteArray boardFile(const BoardDefinition& definition);
/// The same on one line.
QByteArray boardLine(const BoardDefinition& definition);

/// For a file that has a board inside it.
BoardDefinition readBoardFields(JsonFields& fields, const RulesChoice& unnamedRules = {});
/// With `sharedRules`, that name stands in place of the rules.
void writeBoardFields(JsonWriter& file, const BoardDefinition& definition,
                      const QString& sharedRules = {});
std::vector<Square> readTiles(JsonFields& fields, const QString& name, const Board& board);
void writeTiles(JsonWriter& file, const QString& name, std::span<const Square> tiles);
Square readTile(JsonFields& fields, const QString& name, const QString& text, const Board& board);

} // namespace raymaze
