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
    /// Of the outlines of all the picture's ink, the share that lies within the box.
    double shareOfInk = 0;
};

/// The likeliest first. Titles, frames, surrounds and specks are left out of it.
std::vector<Figure> findFigures(const Blobs& ink);

/// Clockwise from the top left, where four straight sides bound the figure. An arrow or a word that
/// touches a side does not move it.
std::optional<QPolygonF> cornersOf(const Figure& figure, const Blobs& ink);
QPolygonF cornersOf(const QRectF& box);
QPolygonF convexHullOf(const Figure& figure, const Blobs& ink);

/// Whether four corners go clockwise round a convex area.
bool goClockwise(const QPolygonF& corners);

/// The part of a picture between four corners, as an upright rectangle.
struct Straightened {
    /// Nothing unless the corners go clockwise, in or near the picture.
    static std::optional<Straightened> of(const InkPlane& ink, const QPolygonF& corners);

    InkPlane ink;
    /// Where the corners have come to lie. There is a little room around it.
    QRectF area;
    QTransform toPicture;
};

} // namespace raymaze
