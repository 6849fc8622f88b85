#pragma once

#include "core/base/Grid.h"

#include <QPointF>
#include <QRect>

#include <deque>

namespace raymaze {

/// A connected region of pixels.
struct Blob {
    QPointF centre() const { return sum / area + QPointF(0.5, 0.5); }
    int longerSide() const { return std::max(box.width(), box.height()); }

    QRect box;
    int area = 0;
    /// The length of its outline, and of those of its holes.
    int outline = 0;
    /// The sum of its pixels' coordinates.
    QPointF sum;
};

/// The connected components of a picture, and the label of each pixel.
struct Blobs {
    static constexpr int none = -1;
    /// Which neighbours are connected. Walls connect diagonally too, and floor does not.
    enum class Joined { BySides, AlsoByCorners };

    /// Labels the places of a grid for which `isSet(place)` holds.
    template <typename Value, typename IsSet>
    static Blobs of(const Grid<Value>& grid, Joined joined, IsSet isSet);

    /// For each pixel, an index into `all`, or none.
    Grid<int> labels;
    std::vector<Blob> all;

private:
    static constexpr int unvisited = -2;

    void flood(Square first, Joined joined);
};

template <typename Value, typename IsSet>
Blobs Blobs::of(const Grid<Value>& grid, Joined joined, IsSet isSet)
{
    Blobs blobs;
    blobs.labels = {grid.width(), grid.height()};
    for (const Square place : blobs.labels.squares())
        blobs.labels[place] = isSet(place) ? unvisited : none;
    for (const Square place : blobs.labels.squares()) {
        if (blobs.labels[place] == unvisited)
            blobs.flood(place, joined);
    }
    return blobs;
}

inline void Blobs::flood(Square first, Joined joined)
{
    const int label = int(all.size());
    Blob blob;
    Square low = first;
    Square high = first;
    labels[first] = label;
    std::deque pending{first};
    const auto visit = [&](Square next) {
        if (labels.valueOr(next, none) == unvisited) {
            labels[next] = label;
            pending.push_back(next);
        }
    };
    for (; !pending.empty(); pending.pop_front()) {
        const Square place = pending.front();
        ++blob.area;
        blob.sum += QPointF(place.x, place.y);
        low = {std::min(low.x, place.x), std::min(low.y, place.y)};
        high = {std::max(high.x, place.x), std::max(high.y, place.y)};
        for (const Direction side : allDirections) {
            blob.outline += int(labels.valueOr(place.next(side), none) == none);
            visit(place.next(side));
            if (joined == Joined::AlsoByCorners)
                visit(place.next(side).next(turned(side, 1)));
        }
    }
    blob.box = QRect(QPoint(low.x, low.y), QPoint(high.x, high.y));
    all.push_back(blob);
}

} // namespace raymaze
