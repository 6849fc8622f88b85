#pragma once

#include "render/import/Ink.h"

#include <QRectF>

namespace raymaze {

/// The widths and places of the walls along one axis of an upright picture. They are measured on
/// lines of pixels that run along that axis, and so across the walls that divide it.
struct Strokes {
    static Strokes of(const InkPlane& ink, int threshold, const QRectF& area, Qt::Orientation axis);

    /// The usual thickness of a wall and width of a passage, in pixels. 0 if there is none.
    double wall = 0;
    double passage = 0;
    /// Where the maze begins and ends.
    double first = 0;
    double last = 0;
    /// Histograms of the places of the walls' middles and of their edges.
    std::vector<double> middles;
    std::vector<double> edges;

    static constexpr int binsAPixel = 4;
};

/// The lines of a grid along one axis, at nearly even distances.
struct Ruling {
    double pitch() const { return (lines.back() - lines.front()) / double(lines.size() - 1); }

    std::vector<double> lines;
    /// How well the picture keeps to the lines, from 0 to 1.
    double fit = 0;
};

/// These return the rulings on which thin walls, or the edges of squares, may lie. The coarsest
/// comes first.
std::vector<Ruling> rulingsOfWalls(const Strokes& strokes);
std::vector<Ruling> rulingsOfSquares(const Strokes& strokes);

} // namespace raymaze
