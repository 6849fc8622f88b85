#pragma once

#include "render/import/Blobs.h"
#include "render/import/Ink.h"

#include <QPolygonF>
#include <QTransform>

namespace raymaze {

/// Some blobs of ink that may be a maze's walls.
struct Figure {
    bool has(int label) const { return label != Blobs::none && isMember[label]; }

    std::vector<bool> isMember;
    QRect box;
    /// The share of all the picture's ink that lies within the box, by the length of its outlines.
    double shareOfInk = 0;
};

/// Returns the figures, the likeliest first, without titles, frames, surrounds and specks.
std::vector<Figure> findFigures(const Blobs& ink);

/// Returns the corners of the four straight sides that bound a figure, clockwise from the top left.
/// An arrow or a word that touches a side does not move it.
std::optional<QPolygonF> cornersOf(const Figure& figure, const Blobs& ink);
QPolygonF cornersOf(const QRectF& box);
QPolygonF convexHullOf(const Figure& figure, const Blobs& ink);

/// Returns whether four corners go clockwise round a convex area.
bool goClockwise(const QPolygonF& corners);

/// The part of a picture between four corners, as an upright rectangle.
struct Straightened {
    /// Returns nothing unless the corners go clockwise, and lie in or near the picture.
    static std::optional<Straightened> of(const InkPlane& ink, const QPolygonF& corners);

    InkPlane ink;
    /// The rectangle that the corners map to. `ink` has a small margin around it.
    QRectF area;
    QTransform toPicture;
};

} // namespace raymaze
