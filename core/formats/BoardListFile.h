#pragma once

#include "core/pack/Pack.h"

// A file of boards, one a line. It is held as a pack.
namespace raymaze {

/// A line that is at fault is kept as Unreadable. `unnamedRules` serve for a board that names none.
Loaded<Pack> parseBoardList(const QString& text, const RulesChoice& unnamedRules);

/// Whether the pack was read from such a list, and could be read again from one.
bool staysBoardList(const Pack& pack);
QByteArray boardListFile(const Pack& pack);

} // namespace raymaze
