#include "render/import/Tracing.h"

#include "render/import/Ruling.h"

#include <QImage>
#include <QPainter>

#include <cmath>

namespace raymaze {

namespace {

int largestOf(const Blobs& blobs)
{
    return int(std::ranges::max_element(blobs.all, {}, &Blob::area) - blobs.all.begin());
}

/// The floor of a picture, pixel by pixel. `main` is the label of its largest part.
struct FineFloor {
    bool isInside(Square place) const
    {
        return inside.valid(place.x, place.y) && inside.constScanLine(place.y)[place.x] != 0;
    }

    QImage inside;
    Blobs parts;
    int main = 0;
};

/// Shrinks the floor to squares of `side` pixels, each with the label of the part that it lies in.
/// A square is floor only if all its pixels are, so no wall is lost.
Grid<int> shrunk(const FineFloor& floor, const QRect& box, int side)
{
    // The extra two squares are a ring of wall.
    Grid<int> parts((box.width() + side - 1) / side + 2, (box.height() + side - 1) / side + 2,
                    Blobs::none);
    for (const Square square : parts.squares()) {
        if (parts.isOnEdge(square))
            continue;
        const Square corner{box.left() + (square.x - 1) * side, box.top() + (square.y - 1) * side};
        int part = floor.parts.labels.valueOr(corner, Blobs::none);
        for (const Square step : SquareRange(side, side)) {
            if (floor.parts.labels.valueOr({corner.x + step.x, corner.y + step.y}, Blobs::none) !=
                part)
                part = Blobs::none;
        }
        parts[square] = part;
    }
    return parts;
}

Blobs piecesOf(const Grid<int>& parts, int part)
{
    return Blobs::of(parts, Blobs::Joined::BySides,
                     [&](Square square) { return parts[square] == part; });
}

/// Returns whether the main floor has fallen apart, other than into crumbs in its corners.
bool isTorn(const Grid<int>& parts, int main)
{
    constexpr int largestCrumb = 3;
    return std::ranges::count_if(piecesOf(parts, main).all,
                                 [](const Blob& piece) { return piece.area > largestCrumb; }) != 1;
}

/// Returns the middle of each place where the main floor meets the outside.
std::vector<QPointF> openingsOf(const FineFloor& floor, double passage)
{
    const Blobs contacts =
        Blobs::of(floor.parts.labels, Blobs::Joined::AlsoByCorners, [&](Square place) {
            return floor.parts.labels[place] == floor.main &&
                   std::ranges::any_of(allDirections, [&](Direction side) {
                       return !floor.isInside(place.next(side));
                   });
        });
    std::vector<QPointF> openings;
    for (const Blob& contact : contacts.all) {
        if (contact.longerSide() > passage / 3)
            openings.push_back(contact.centre());
    }
    return openings;
}

void markOpenings(GridReading& traced, const std::vector<Square>& mainFloor,
                  const std::vector<QPointF>& openings)
{
    const auto nearest = [&](QPointF place) {
        return std::ranges::min(mainFloor, {}, [&](Square square) {
            return std::hypot(traced.columns[square.x] + traced.columns[square.x + 1] -
                                  2 * place.x(),
                              traced.rows[square.y] + traced.rows[square.y + 1] - 2 * place.y());
        });
    };
    // Even without an opening, a start is set here, or it might later be put in some shut room.
    traced.squares[openings.empty() ? mainFloor.front() : nearest(openings.front())] =
        SquareKind::Start;
    if (openings.size() == 2)
        traced.squares[nearest(openings.back())] = SquareKind::Exit;
}

} // namespace

std::optional<GridReading> trace(const Ink& ink, const Blobs& walls, const QPolygonF& outline)
{
    const QSize size(walls.labels.width(), walls.labels.height());
    const QRect box = outline.boundingRect().toAlignedRect() & QRect({}, size);
    FineFloor floor{QImage(size, QImage::Format_Alpha8)};
    floor.inside.fill(0);
    QPainter painter(&floor.inside);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    painter.drawPolygon(outline);
    painter.end();

    InkPlane within = ink.amounts;
    for (const Square place : within.squares()) {
        if (!floor.isInside(place))
            within[place] = 0;
    }
    const Strokes across = Strokes::of(within, ink.threshold, box, Qt::Horizontal);
    const Strokes down = Strokes::of(within, ink.threshold, box, Qt::Vertical);
    const double passage = std::min(across.passage, down.passage);
    const double wall = std::min(across.wall, down.wall);
    constexpr int fewestPassages = 4;
    if (passage < 2 || wall > 2.5 * passage ||
        fewestPassages * passage > std::min(box.width(), box.height()))
        return std::nullopt;

    floor.parts = Blobs::of(walls.labels, Blobs::Joined::BySides, [&](Square place) {
        const int label = walls.labels[place];
        const bool isSpeck = label != Blobs::none && walls.all[label].longerSide() < passage / 2;
        return floor.isInside(place) && (label == Blobs::none || isSpeck);
    });
    if (floor.parts.all.empty())
        return std::nullopt;
    floor.main = largestOf(floor.parts);
    // A passage is long and narrow, so its area is about its outline times half its width.
    const Blob& main = floor.parts.all[floor.main];
    if (main.area < box.width() * box.height() / 8 || main.area > 1.5 * passage * main.outline)
        return std::nullopt;

    const int finest = std::max(box.width(), box.height()) / (Maze::maxSide - 4) + 1;
    int side = std::max(int(passage / 2.6), finest);
    Grid<int> parts = shrunk(floor, box, side);
    for (int attempt = 0; attempt < 4 && side > finest && isTorn(parts, floor.main); ++attempt) {
        side = std::max(side * 4 / 5, finest);
        parts = shrunk(floor, box, side);
    }
    const Blobs pieces = piecesOf(parts, floor.main);
    if (pieces.all.empty())
        return std::nullopt;

    GridReading traced{.squares = {parts.width(), parts.height(), SquareKind::Wall}};
    const int largest = largestOf(pieces);
    std::vector<Square> mainFloor;
    for (const Square square : parts.squares()) {
        if (parts[square] == Blobs::none)
            continue;
        traced.squares[square] = SquareKind::Floor;
        if (pieces.labels[square] == largest)
            mainFloor.push_back(square);
        else if (parts[square] == floor.main)
            traced.doubts.push_back(square);
    }
    for (int column = 0; column <= parts.width(); ++column)
        traced.columns.push_back(box.left() + (column - 1) * side);
    for (int row = 0; row <= parts.height(); ++row)
        traced.rows.push_back(box.top() + (row - 1) * side);
    markOpenings(traced, mainFloor, openingsOf(floor, passage));
    return traced;
}

} // namespace raymaze
