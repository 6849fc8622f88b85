#pragma once

#include "core/import/Sketch.h"

namespace raymaze {

/// A maze in any of the text forms that other programs write, or as plain rows. A text in none of
/// them gives NoKnownForm.
Loaded<Sketch> sketchFromText(const QString& text);

/// Whether plain rows are drawn in another program's way: with the start or the exit in the outer
/// wall, or with two gaps in place of both.
bool hasForeignEnds(const Maze& maze);

} // namespace raymaze
