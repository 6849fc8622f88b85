#pragma once

#include "core/import/Sketch.h"
#include "render/import/PictureFile.h"

#include <QPolygonF>

namespace raymaze {

/// A maze from another program's file, with what the editor needs to show it over its source.
struct ImportedMaze : Sketch {
    /// For a picture: the source, bent so that each square of the maze covers an equal part of it.
    /// It does not cover a wall that was added.
    QImage underlay;
    /// For a picture: where the maze was found in it, clockwise from the top left.
    QPolygonF corners;
};

/// Finds the maze in a picture, and reads it or else traces it. It may lack a start or an exit.
///
/// The steps are: tell wall from floor and marks (Ink), find the maze (Figure), straighten it, fit
/// a grid (Ruling), and read each square (GridReading).
Loaded<ImportedMaze> findMazeInPicture(const DecodedPicture& picture, const ImportOptions& options);

} // namespace raymaze
