#pragma once

#include "core/base/FileError.h"
#include "core/uncanny/Definitions.h"

#include <vector>

namespace raymaze {

// The log of the game Keep Talking and Nobody Explodes, in which each of its modules writes lines
// that begin with its name and number. Those of Uncanny Maze hold boards.

bool isModuleLog(const QString& text);
/// Each board in the order of the log, under Released, or why it cannot be read. There is at least
/// one.
std::vector<Loaded<BoardDefinition>> parseModuleLog(const QString& text);

} // namespace raymaze
