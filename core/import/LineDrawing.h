#pragma once

#include "core/import/Sketch.h"

namespace raymaze {

/// Posts and walls of + o - | : or of box-drawing characters, among any other lines. Nothing, if
/// the lines hold no such drawing.
std::optional<Loaded<Sketch>> readLineDrawing(const QList<QStringView>& lines);

} // namespace raymaze
