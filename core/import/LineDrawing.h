#pragma once

#include "core/import/Sketch.h"

namespace raymaze {

/// Reads a maze drawn with + o - | : or with box-drawing characters, among any other lines. Returns
/// nothing if the text holds no such drawing.
std::optional<Loaded<Sketch>> readLineDrawing(const QString& text, const ImportOptions& options);

/// Reads a maze drawn with underscores and bars, in which a line of text is a row of cells.
std::optional<Loaded<Sketch>> readUnderscores(const QString& text, const ImportOptions& options);

} // namespace raymaze
