#pragma once

#include "core/import/Sketch.h"

namespace raymaze {

/// Posts and walls of + o - | : or of box-drawing characters, among any other lines. Nothing, if
/// the lines hold no such drawing.
std::optional<Loaded<Sketch>> readLineDrawing(const QString& text, const ImportOptions& options);

/// The same for a drawing of underscores and bars, in which a line of text is a row of cells.
std::optional<Loaded<Sketch>> readUnderscores(const QString& text, const ImportOptions& options);

} // namespace raymaze
