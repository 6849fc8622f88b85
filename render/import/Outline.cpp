#include "render/import/Outline.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace raymaze {

namespace {

/// Returns whether a blob has little more than an outer and an inner edge, as a frame, a ruled line
/// or a surround has.
bool isPlain(const Blob& blob)
{
    return blob.outline < 2.3 * 2 * (blob.box.width() + blob.box.height());
}

bool encloses(const Blob& outer, const QRect& inner)
{
    const int slack = std::max(inner.width(), inner.height()) / 50;
    const QRect core = inner.adjusted(-1, -1, 1, 1);
    // A tilted frame's box is hardly larger than that of what it holds.
    return outer.box.contains(core) && outer.box.width() > inner.width() + slack &&
           outer.box.height() > inner.height() + slack;
}

/// Estimates the distance from one wall to the next.
int pitchOf(const Blob& blob)
{
    return int(2.0 * blob.box.width() * blob.box.height() / blob.outline);
}

/// Joins the seed with the long blobs that come within `reach` of it. The way through a maze cuts
/// its walls in two, so they are seldom one blob.
Figure grownFrom(int seed, const Blobs& ink, int reach, bool takesFrames)
{
    Figure figure{std::vector<bool>(ink.all.size()), ink.all[seed].box};
    figure.isMember[seed] = true;
    const QRect surroundings =
        figure.box.marginsAdded(QMargins() + (3 * pitchOf(ink.all[seed]) / 2 + 1));
    std::vector<int> waiting;
    for (int label = 0; label < std::ssize(ink.all); ++label) {
        const Blob& blob = ink.all[label];
        // A faint frame falls into pieces, and a table under the page has a ragged edge.
        const bool isLonger = blob.longerSide() > 1.15 * ink.all[seed].longerSide();
        const bool isStrayLine = blob.outline < 2.4 * (blob.box.width() + blob.box.height()) &&
                                 !surroundings.contains(blob.box);
        const bool isFrame =
            isStrayLine ||
            int(isPlain(blob)) + int(encloses(blob, ink.all[seed].box)) + int(isLonger) >= 2;
        if (4 * blob.longerSide() >= ink.all[seed].longerSide() && (takesFrames || !isFrame))
            waiting.push_back(label);
    }
    const auto take = [&](int label) {
        const bool isNear =
            ink.all[label].box.intersects(figure.box.marginsAdded(QMargins() + reach));
        if (isNear) {
            figure.isMember[label] = true;
            figure.box |= ink.all[label].box;
        }
        return isNear;
    };
    while (std::erase_if(waiting, take) > 0) {
    }

    double inside = 0;
    double whole = 0;
    for (const Blob& blob : ink.all) {
        whole += blob.outline;
        inside += figure.box.contains(blob.box) ? blob.outline : 0;
    }
    figure.shareOfInk = inside / whole;
    return figure;
}

/// Returns the few blobs with the longest outlines, except for frames round something large.
std::vector<int> seedsAmong(const std::vector<Blob>& blobs)
{
    std::vector<int> longest(blobs.size());
    std::iota(longest.begin(), longest.end(), 0);
    std::ranges::stable_sort(longest, std::greater(),
                             [&blobs](int label) { return blobs[label].outline; });
    constexpr std::size_t mostCompared = 16;
    longest.resize(std::min(longest.size(), mostCompared));
    const auto isFrame = [&](int label) {
        const Blob& outer = blobs[label];
        return isPlain(outer) && std::ranges::any_of(longest, [&](int other) {
                   return 8 * blobs[other].outline > outer.outline &&
                          encloses(outer, blobs[other].box);
               });
    };
    constexpr std::size_t mostSeeds = 3;
    std::vector<int> seeds;
    std::ranges::remove_copy_if(longest, std::back_inserter(seeds), isFrame);
    seeds.resize(std::min(seeds.size(), mostSeeds));
    return seeds;
}

/// Returns the outermost point of a figure on each line of pixels, as seen from one side. Each
/// point is how far along that side it lies, and how far in.
std::vector<QPointF> profileFrom(Direction side, const Figure& figure, const Blobs& ink)
{
    const bool isUpright = isEastOrWest(side);
    const bool isFar = side == Direction::East || side == Direction::South;
    const QRect box =
        isUpright ? figure.box
                  : QRect(figure.box.topLeft().transposed(), figure.box.size().transposed());
    std::vector<QPointF> points;
    for (int along = box.top(); along <= box.bottom(); ++along) {
        for (int depth = 0; depth < box.width(); ++depth) {
            const int across = isFar ? box.right() - depth : box.left() + depth;
            if (figure.has(ink.labels[isUpright ? Square{across, along} : Square{along, across}])) {
                points.emplace_back(along + 0.5, isFar ? -(across + 1) : across);
                break;
            }
        }
    }
    return points;
}

/// One side of a figure, as the line depth = offset + slope * along.
struct Side {
    double depthOf(QPointF point) const { return point.y() - offset - slope * point.x(); }

    double offset = 0;
    double slope = 0;
};

Side leastSquaresThrough(const std::vector<QPointF>& points)
{
    const QPointF mean =
        std::accumulate(points.begin(), points.end(), QPointF()) / double(points.size());
    double spread = 0;
    double rise = 0;
    for (const QPointF point : points) {
        spread += std::pow(point.x() - mean.x(), 2);
        rise += (point.x() - mean.x()) * (point.y() - mean.y());
    }
    const double slope = spread > 0 ? rise / spread : 0;
    return {mean.y() - slope * mean.x(), slope};
}

/// Fits the line that most points lie on, and few outside of.
std::optional<Side> sideThrough(const std::vector<QPointF>& points)
{
    constexpr int samples = 24;
    constexpr double steepest = 0.6;
    const double tolerance = 0.8 + double(points.size()) / 300;
    std::optional<Side> best;
    qsizetype bestScore = std::ssize(points) / 4;
    for (const Square pair : SquareRange(samples, samples)) {
        const QPointF one = points[points.size() * (2 * pair.x + 1) / (2 * samples)];
        const QPointF other = points[points.size() * (2 * pair.y + 1) / (2 * samples)];
        if (pair.y < pair.x + samples / 6 || other.x() == one.x())
            continue;
        const double slope = (other.y() - one.y()) / (other.x() - one.x());
        const Side side{one.y() - slope * one.x(), slope};
        qsizetype score = 0;
        for (const QPointF point : points)
            score += int(std::abs(side.depthOf(point)) <= tolerance) -
                     int(side.depthOf(point) < -tolerance);
        if (score > bestScore && std::abs(slope) < steepest) {
            best = side;
            bestScore = score;
        }
    }
    for (int round = 0; best && round < 2; ++round) {
        std::vector<QPointF> near = points;
        std::erase_if(near,
                      [&](QPointF point) { return std::abs(best->depthOf(point)) > tolerance; });
        if (!near.empty())
            best = leastSquaresThrough(near);
    }
    return best;
}

/// Returns a cross product that is positive where a way turns clockwise.
double turnAt(QPointF from, QPointF corner, QPointF to)
{
    const QPointF in = corner - from;
    const QPointF out = to - corner;
    return in.x() * out.y() - in.y() * out.x();
}

std::uint8_t interpolatedInk(const InkPlane& ink, QPointF place)
{
    const double x = std::clamp(place.x() - 0.5, -2.0, double(ink.width()));
    const double y = std::clamp(place.y() - 0.5, -2.0, double(ink.height()));
    const Square first{int(std::floor(x)), int(std::floor(y))};
    const auto row = [&](int line) {
        return std::lerp(double(ink.valueOr({first.x, line}, 0)),
                         double(ink.valueOr({first.x + 1, line}, 0)), x - first.x);
    };
    return std::uint8_t(
        std::lround(row(first.y) + (row(first.y + 1) - row(first.y)) * (y - first.y)));
}

} // namespace

std::vector<Figure> findFigures(const Blobs& ink)
{
    std::vector<Figure> figures;
    for (const int seed : seedsAmong(ink.all)) {
        for (const auto& [reach, takesFrames] :
             {std::pair(pitchOf(ink.all[seed]), false), {0, false}, {0, true}}) {
            Figure figure = grownFrom(seed, ink, reach, takesFrames);
            if (std::ranges::count(figures, figure.box, &Figure::box) == 0)
                figures.push_back(std::move(figure));
        }
    }
    return figures;
}

QPolygonF cornersOf(const QRectF& box)
{
    return QList{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
}

std::optional<QPolygonF> cornersOf(const Figure& figure, const Blobs& ink)
{
    std::vector<QLineF> lines;
    for (const Direction from :
         {Direction::West, Direction::North, Direction::East, Direction::South}) {
        const std::optional<Side> side = sideThrough(profileFrom(from, figure, ink));
        if (!side)
            return std::nullopt;
        const auto pointAt = [&](double along) {
            const double sign = from == Direction::East || from == Direction::South ? -1 : 1;
            const QPointF point(along, sign * (side->offset + side->slope * along));
            return isEastOrWest(from) ? point.transposed() : point;
        };
        lines.emplace_back(pointAt(0), pointAt(1));
    }
    QPolygonF corners(4);
    for (int corner = 0; corner < 4; ++corner)
        lines[corner].intersects(lines[(corner + 1) % 4], &corners[corner]);
    return corners;
}

// This is Andrew's monotone chain, down the right side and up the left.
QPolygonF convexHullOf(const Figure& figure, const Blobs& ink)
{
    QPolygonF hull;
    const auto add = [&hull](QPointF point) {
        while (hull.size() >= 2 && turnAt(hull[hull.size() - 2], hull.back(), point) <= 0)
            hull.removeLast();
        hull << point;
    };
    const std::vector<QPointF> left = profileFrom(Direction::West, figure, ink);
    add(left.front().transposed());
    for (const QPointF point : profileFrom(Direction::East, figure, ink))
        add({-point.y(), point.x()});
    for (const QPointF point : std::views::reverse(left))
        add(point.transposed());
    return hull;
}

bool goClockwise(const QPolygonF& corners)
{
    return std::ranges::all_of(std::array{0, 1, 2, 3}, [&corners](int corner) {
        return turnAt(corners[corner], corners[(corner + 1) % 4], corners[(corner + 2) % 4]) > 0;
    });
}

std::optional<Straightened> Straightened::of(const InkPlane& ink, const QPolygonF& corners)
{
    const QRectF allowed =
        QRectF(0, 0, ink.width(), ink.height())
            .marginsAdded(QMarginsF(ink.width(), ink.height(), ink.width(), ink.height()) / 4);
    if (!goClockwise(corners) || !allowed.contains(corners.boundingRect()))
        return std::nullopt;
    const auto longer = [&corners](int one, int other) {
        return std::max(
            std::round(std::max(QLineF(corners[one], corners[one + 1]).length(),
                                QLineF(corners[other], corners[(other + 1) % 4]).length())),
            1.0);
    };
    const QSizeF size(longer(0, 2), longer(1, 3));
    // The margin allows for a side that bulges, as on a page that does not lie flat.
    const int room = 2 + int(std::max(size.width(), size.height()) / 150);
    Straightened straight{{int(size.width()) + 2 * room, int(size.height()) + 2 * room},
                          {QPointF(room, room), size}};
    if (!QTransform::quadToQuad(cornersOf(straight.area), corners, straight.toPicture))
        return std::nullopt;
    for (const Square place : straight.ink.squares())
        straight.ink[place] =
            interpolatedInk(ink, straight.toPicture.map(QPointF(place.x + 0.5, place.y + 0.5)));
    return straight;
}

} // namespace raymaze
