#pragma once

#include "core/pack/Pack.h"

// A file of boards, one a line. It is held as a pack.
namespace raymaze {

/// Reads a list of boards, and keeps a faulty line as Unreadable. `unnamedRules` serve for a board
/// that names no rules.
Loaded<Pack> parseBoardList(const QString& text, const RulesChoice& unnamedRules);

/// Checks whether a pack was read from a list of boards, and can still be saved as one.
bool staysBoardList(const Pack& pack);
QByteArray boardListFile(const Pack& pack);

} // namespace raymaze
