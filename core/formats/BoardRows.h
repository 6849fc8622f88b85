#pragma once

#include "core/base/FileError.h"
#include "core/board/Board.h"

#include <QStringList>

namespace raymaze {

/// Checks for a character that a spreadsheet or a person puts between digits.
bool isDigitSeparator(QChar symbol);

/// Reads the size and the digits of a board, and ignores rows without digits. An error counts rows
/// and columns as they were given.
Loaded<Board> boardFromRows(const QStringList& rows);

QStringList rowsFromBoard(const Board& board);

/// Blanks the numbers or letters that a spreadsheet has above a board's columns and beside its
/// rows. Everything else keeps its line and column. Fails if they could as well be tiles.
Loaded<QStringList> withoutHeaders(QStringList lines);

} // namespace raymaze
