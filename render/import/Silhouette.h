#pragma once

#include "core/base/Grid.h"

#include <QImage>

namespace raymaze {

// The shapes in which a maze can be generated. Each is a Layout's `shape`, for so many cells.

/// Stretches a picture over the cells. Those that are mostly dark take part.
Grid<bool> shapeOfPicture(const QImage& picture, int cellsWide, int cellsHigh);

/// Draws a word in the application's font, dark on light, with a rule under it that joins its
/// letters into one shape.
QImage pictureOfWord(const QString& word);

} // namespace raymaze
