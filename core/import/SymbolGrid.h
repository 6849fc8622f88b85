#pragma once

#include "core/import/Sketch.h"

namespace raymaze {

/// Reads a grid of any symbols: single, doubled, or separated by spaces, commas, semicolons,
/// brackets or braces. It skips lines above and below. Returns nothing if there is no such grid.
std::optional<Loaded<Sketch>> readSymbolGrid(const QString& text, const ImportOptions& options);

/// Checks whether a text is rows of # whose symbols mean what they do in Raymaze's own mazes.
bool readsAsOwnRows(const QString& text);

} // namespace raymaze
