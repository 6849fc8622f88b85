#pragma once

#include "core/import/Sketch.h"

namespace raymaze {

/// Eight pixels for each square of the largest maze.
inline constexpr int maxMazePictureSide = 8 * Maze::maxSide;

/// Finds the grid in a picture of dark walls on a light ground. Bytes that are no such picture give
/// NoKnownForm.
Loaded<Sketch> sketchFromPicture(const QByteArray& bytes, Polarity polarity);

} // namespace raymaze
