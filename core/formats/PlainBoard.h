#pragma once

#include "core/base/FileError.h"
#include "core/uncanny/Definitions.h"

namespace raymaze {

/// Reads a board as people type it or a spreadsheet saves it. `unnamedRules` serve for a board that
/// names no rules.
Loaded<BoardDefinition> parsePlainBoard(const QString& text, const RulesChoice& unnamedRules);

/// Checks whether a text that is not JSON is meant as a board: it has a row of nothing but digits.
bool looksLikePlainBoard(const QString& text);

} // namespace raymaze
