#pragma once

#include "core/base/FileError.h"
#include "core/uncanny/Definitions.h"

#include <vector>

namespace raymaze {

// The log of the game Keep Talking and Nobody Explodes, in which each of its modules writes lines
// that begin with its name and number. Those of Uncanny Maze hold boards.

bool isModuleLog(const QString& text);
/// Reads each board of a log, under the Released ruleset. The list has at least one entry.
std::vector<Loaded<BoardDefinition>> parseModuleLog(const QString& text);

} // namespace raymaze
