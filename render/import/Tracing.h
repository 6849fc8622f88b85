#pragma once

#include "render/import/GridReading.h"

namespace raymaze {

/// Traces a maze that has no square grid, by shrinking it until its passages are one to three
/// squares wide. What is joined stays joined, and what is apart stays apart. If exactly two
/// openings lead out, they are its start and its exit.
///
/// All outside the outline is wall. Returns nothing if the ink within it makes no passages.
std::optional<GridReading> trace(const Ink& ink, const Blobs& walls, const QPolygonF& outline);

} // namespace raymaze
