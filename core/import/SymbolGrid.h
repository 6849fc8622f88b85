#pragma once

#include "core/import/Sketch.h"

namespace raymaze {

/// A grid of any symbols: single, doubled, or separated by spaces, commas, semicolons, brackets or
/// braces. Lines above and below it are skipped. Nothing if the text holds no such grid.
std::optional<Loaded<Sketch>> readSymbolGrid(const QString& text, const ImportOptions& options);

/// Whether they are rows of # whose symbols mean what they do in Raymaze's own mazes.
bool readsAsOwnRows(const QString& text);

} // namespace raymaze
