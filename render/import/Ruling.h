#pragma once

#include "render/import/Ink.h"

#include <QRectF>

namespace raymaze {

/// What lies along one axis of an upright picture. It is measured on lines of pixels that run
/// along that axis, and so across the walls that divide it.
struct Strokes {
    static Strokes of(const InkPlane& ink, int threshold, const QRectF& area, Qt::Orientation axis);

    /// The usual thickness of a wall and width of a passage, in pixels. 0 if there is none.
    double wall = 0;
    double passage = 0;
    /// From where to where the maze reaches.
    double first = 0;
    double last = 0;
    /// How often a wall's middle, or an edge, lies at each place. There are binsAPixel bins a
    /// pixel.
    std::vector<double> middles;
    std::vector<double> edges;

    static constexpr int binsAPixel = 4;
};

/// Places at nearly even distances along one axis.
struct Ruling {
    double pitch() const { return (lines.back() - lines.front()) / double(lines.size() - 1); }

    std::vector<double> lines;
    /// From 0 to 1: how well the picture keeps to them.
    double fit = 0;
};

/// The rulings on which thin walls may stand, or the edges of squares. The coarsest comes first.
std::vector<Ruling> rulingsOfWalls(const Strokes& strokes);
std::vector<Ruling> rulingsOfSquares(const Strokes& strokes);

} // namespace raymaze
