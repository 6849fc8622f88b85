#include "render/import/MazePicture.h"

#include "core/formats/MazeFile.h"
#include "render/import/GridReading.h"
#include "render/import/Ruling.h"
#include "render/import/Tracing.h"
#include "render/scene/Pixels.h"

#include <QLineF>

#include <cmath>

namespace raymaze {

namespace {

/// One way of telling wall from floor in a picture, with the figures that it yields.
struct Segmentation {
    Segmentation(const QImage& picture, WallTone wallTone, Allowance allowance)
        : tone(wallTone)
        , ink(Ink::of(picture, wallTone, allowance))
        , walls(Blobs::of(ink.amounts, Blobs::Joined::AlsoByCorners,
                          [this](Square place) { return ink.amounts[place] > ink.threshold; }))
        , figures(findFigures(walls))
    {}

    WallTone tone;
    Ink ink;
    Blobs walls;
    std::vector<Figure> figures;
};

/// How far a reading can be trusted, from best to worst.
enum class Trust {
    Sure,
    InDoubt,
    Unusual, ///< clear, but perhaps a negative, or with a frame for its outer wall
    Open,
    Poor,
    Traced
};

/// A candidate for the maze in a picture.
struct Finding {
    int size() const { return reading.squares.width() * reading.squares.height(); }

    double flaws() const
    {
        return double(reading.doubts.size()) + 100 * (1 - reading.closedShare());
    }

    bool hasManyDoubts() const { return 50 * std::ssize(reading.doubts) > size(); }

    bool beats(const std::optional<Finding>& other) const
    {
        if (!other)
            return true;
        // A room in a maze, or a letter beside it, is easier to read than the maze.
        if (other->trust <= Trust::Unusual && other->segmentation == segmentation &&
            3 * size() < other->size() && !other->reading.isAmbiguous)
            return false;
        return std::pair(trust, flaws()) < std::pair(other->trust, other->flaws());
    }

    Trust trust;
    GridReading reading;
    std::shared_ptr<const Segmentation> segmentation;
    QTransform toPicture;
    QPolygonF corners;
};

constexpr double leastClosed = 0.8;

Trust trustIn(const GridReading& reading)
{
    constexpr double leastJoined = 0.8;
    const bool isClear = reading.doubts.empty() && !reading.isAmbiguous;
    // One wall too many, where the picture is in doubt, can cut a maze in halves.
    if (reading.joinedShare() < (reading.doubts.empty() ? leastJoined : leastJoined / 2))
        return Trust::Poor;
    if (reading.closedShare() < leastClosed)
        return Trust::Open;
    if (reading.hasMoat() || reading.hasThickWalls())
        return isClear ? Trust::Unusual : Trust::Poor;
    return isClear ? Trust::Sure : Trust::InDoubt;
}

/// Returns the corners of the figure's four sides, and then those of its bounding box. Nearly
/// upright sides are snapped to whole pixels, because a drawing is read best without resampling.
std::vector<QPolygonF> cornersToTry(const Figure& figure, const Blobs& walls)
{
    const QPolygonF box = cornersOf(QRectF(figure.box));
    std::optional<QPolygonF> sides = cornersOf(figure, walls);
    if (!sides)
        return {box};
    const QPolygonF snapped = cornersOf(QRectF(sides->boundingRect().toRect()));
    const auto isNear = [](QPointF one, QPointF other) {
        return QLineF(one, other).length() < 0.8;
    };
    if (std::ranges::equal(*sides, snapped, isNear))
        sides = snapped;
    return *sides == box ? std::vector{box} : std::vector{*sides, box};
}

/// Returns whether the corners cut off more of the figure than an arrow or a word.
bool cutsOff(const QPolygonF& corners, const Figure& figure, const Blobs& walls)
{
    const int step = std::max(figure.box.width(), figure.box.height()) / 200 + 1;
    const QPointF centre = corners.boundingRect().center();
    const QPolygonF widened = QTransform()
                                  .translate(centre.x(), centre.y())
                                  .scale(1.02, 1.02)
                                  .translate(-centre.x(), -centre.y())
                                  .map(corners);
    int all = 0;
    int outside = 0;
    for (int y = figure.box.top(); y <= figure.box.bottom(); y += step) {
        for (int x = figure.box.left(); x <= figure.box.right(); ++x) {
            // Only edges count, since a thick arrow has more area than many thin walls.
            if (!figure.has(walls.labels[{x, y}]) ||
                figure.has(walls.labels.valueOr({x - 1, y}, Blobs::none)))
                continue;
            ++all;
            outside += int(!widened.containsPoint({x + 0.5, y + 0.5}, Qt::OddEvenFill));
        }
    }
    return outside > all / 10;
}

/// Reads the grid between four corners, and keeps the result in `best` if it is better.
void tryCorners(std::optional<Finding>& best,
                const std::shared_ptr<const Segmentation>& segmentation, const QPolygonF& corners,
                bool leavesInkOut)
{
    if (best && best->trust == Trust::Sure)
        return;
    const std::optional<Straightened> straight =
        Straightened::of(segmentation->ink.amounts, corners);
    std::optional<GridReading> reading =
        straight ? readGrid(*straight, segmentation->ink.threshold) : std::nullopt;
    if (!reading)
        return;
    // A ragged edge may be a title that was taken in, or part of the outer wall that was left out.
    const std::size_t usualGaps = leavesInkOut ? 2 : 4;
    const bool isClosed = reading->closedShare() >= leastClosed;
    const bool hasWideGaps =
        (1 - reading->closedShare()) * (reading->squares.width() + reading->squares.height()) > 4;
    if (isClosed ? hasWideGaps || gapsInOuterWall({reading->squares}).size() > usualGaps
                 : leavesInkOut)
        reading->isAmbiguous = true;
    Finding finding{trustIn(*reading), std::move(*reading), segmentation, straight->toPicture,
                    corners};
    if (finding.beats(best))
        best = std::move(finding);
}

void tryFigures(std::optional<Finding>& best,
                const std::shared_ptr<const Segmentation>& segmentation)
{
    for (const Figure& figure : segmentation->figures) {
        for (const QPolygonF& corners : cornersToTry(figure, segmentation->walls)) {
            if (!cutsOff(corners, figure, segmentation->walls))
                tryCorners(best, segmentation, corners, figure.shareOfInk < 0.99);
        }
    }
}

std::optional<Finding> traced(const std::shared_ptr<const Segmentation>& segmentation,
                              const QPolygonF& corners)
{
    if (segmentation->figures.empty())
        return std::nullopt;
    const QPolygonF outline = corners.isEmpty()
                                  ? convexHullOf(segmentation->figures.front(), segmentation->walls)
                                  : corners;
    std::optional<GridReading> reading = trace(segmentation->ink, segmentation->walls, outline);
    if (!reading)
        return std::nullopt;
    return Finding{Trust::Traced,
                   std::move(*reading),
                   segmentation,
                   {},
                   corners.isEmpty() ? cornersOf(outline.boundingRect()) : corners};
}

using InkSettings = std::vector<std::pair<WallTone, Allowance>>;

/// Returns the settings to segment a picture with, in the order in which they are tried.
InkSettings inkSettingsToTry(const DecodedPicture& picture, Polarity polarity)
{
    InkSettings settings{
        {polarity == Polarity::Swapped ? WallTone::Light : WallTone::Dark, Allowance::None}};
    // A lossy file may be a photograph, and so may have shadows.
    if (picture.isLossy)
        settings.emplace_back(settings.front().first, Allowance::SharpShadows);
    if (!picture.image.allGray())
        settings.emplace_back(settings.front().first, Allowance::ManyColours);
    if (polarity == Polarity::Automatic)
        settings.emplace_back(WallTone::Light, Allowance::None);
    return settings;
}

/// Returns the best reading of a picture, between `corners` if the author has given any. Sets
/// `isTooFine` if the maze's lines are so fine that more pixels might give a better one.
std::optional<Finding> findIn(const QImage& picture, const InkSettings& settings,
                              const QPolygonF& corners, bool& isTooFine)
{
    std::optional<Finding> best;
    std::vector<std::shared_ptr<const Segmentation>> tried;
    for (const auto& [tone, allowance] : settings) {
        if (best && best->trust <= Trust::InDoubt && !best->reading.isAmbiguous)
            break;
        tried.push_back(std::make_shared<Segmentation>(picture, tone, allowance));
        if (corners.isEmpty())
            tryFigures(best, tried.back());
        else
            tryCorners(best, tried.back(), corners, false);
    }

    const bool isSure = best && best->trust == Trust::Sure;
    const Ink& ink = tried.front()->ink;
    if (auto exact = corners.isEmpty() && !isSure ? readPixelArt(ink.amounts) : std::nullopt) {
        const QRectF box(QPointF(exact->columns.front(), exact->rows.front()),
                         QPointF(exact->columns.back(), exact->rows.back()));
        isTooFine = false;
        return Finding{Trust::Sure, std::move(*exact), tried.front(), {}, cornersOf(box)};
    }

    const Strokes strokes = Strokes::of(ink.amounts, ink.threshold, {}, Qt::Horizontal);

    isTooFine = std::max(strokes.passage, strokes.wall) < (isSure ? 4 : 8);
    // Some grid fits almost any picture by chance.
    const bool isWorthless = !best || (best->trust == Trust::Poor && best->hasManyDoubts());
    if (!isWorthless) {
        constexpr double narrowestByHand = 10;
        const double passage = best->reading.passageWidth();
        if (best->hasManyDoubts() && passage >= narrowestByHand)
            return traced(best->segmentation, best->corners).value_or(*best);
        if (!best->reading.isAmbiguous || 2 * passage >= strokes.passage)
            return best;
    }
    // The walls are drawn in whichever tone has the thinner strokes.
    if (strokes.wall > 1.2 * strokes.passage)
        std::ranges::reverse(tried);
    const std::optional<Finding> tracing = traced(tried.front(), corners);
    return tracing || isWorthless ? tracing : best;
}

/// Returns the open square at a point or, if that is in a wall, one beside it.
std::optional<Square> openSquareAt(const GridReading& reading, QPointF place)
{
    const auto indexIn = [](const std::vector<double>& edges, double value) {
        return int(std::ranges::upper_bound(edges, value) - edges.begin()) - 1;
    };
    const Square hit{indexIn(reading.columns, place.x()), indexIn(reading.rows, place.y())};
    if (!reading.squares.contains(hit))
        return std::nullopt;
    for (const Square square : {hit, hit.next(Direction::East), hit.next(Direction::South),
                                hit.next(Direction::West), hit.next(Direction::North)}) {
        if (reading.squares.valueOr(square, SquareKind::Wall) != SquareKind::Wall)
            return square;
    }
    return std::nullopt;
}

/// Returns the square under the largest spot of a tint. A long stroke is a solution, not a mark.
std::optional<Square> markOfTint(const Finding& finding, Tint tint)
{
    const Grid<Tint>& tints = finding.segmentation->ink.tints;
    if (!tints.holds(tint))
        return std::nullopt;
    const QRectF bounds = finding.corners.boundingRect();
    const double side = std::max(bounds.width(), bounds.height());
    const double square =
        side / std::max(finding.reading.squares.width(), finding.reading.squares.height());
    const double longest = std::max((finding.trust == Trust::Traced ? 6 : 3) * square, side / 12);

    std::vector<Blob> spots = Blobs::of(tints, Blobs::Joined::AlsoByCorners, [&](Square place) {
                                  return tints[place] == tint;
                              }).all;
    std::ranges::stable_sort(spots, std::greater(), &Blob::area);
    // Many spots of one size are a pattern, such as the pellets of an arcade game.
    constexpr std::size_t mostAlike = 4;
    if (spots.size() > mostAlike && 3 * spots[mostAlike].area > 2 * spots.front().area)
        return std::nullopt;
    for (const Blob& spot : spots) {
        const auto hit =
            openSquareAt(finding.reading, finding.toPicture.inverted().map(spot.centre()));
        if (spot.longerSide() > longest && bounds.intersects(spot.box))
            break;
        if (hit && spot.longerSide() >= square / 3)
            return hit;
    }
    return std::nullopt;
}

/// Puts the squares beside a mark in doubt. JPEG smears a colour over a few pixels, which in a
/// small picture hides a wall or makes one.
void doubtWallsAround(Square mark, GridReading& reading)
{
    constexpr double widestSmear = 5.5;
    if (reading.passageWidth() > widestSmear)
        return;
    for (const Direction side : allDirections) {
        if (const Square wall = mark.next(side);
            reading.squares.contains(wall) && std::ranges::count(reading.doubts, wall) == 0)
            reading.doubts.push_back(wall);
    }
}

QImage underlayOf(const QImage& picture, const Finding& finding)
{
    const GridReading& reading = finding.reading;
    const int detail = std::clamp(
        2 * Maze::maxSide / std::max(reading.squares.width(), reading.squares.height()), 1, 24);
    const auto placeIn = [detail](const std::vector<double>& edges, int pixel) {
        return std::lerp(edges[pixel / detail], edges[pixel / detail + 1],
                         (pixel % detail + 0.5) / detail);
    };
    const QSize size(reading.squares.width() * detail, reading.squares.height() * detail);
    return generateImage(size, QImage::Format_RGB32, [&](int column, int row) {
        const QPointF source = finding.toPicture.map(
            QPointF(placeIn(reading.columns, column), placeIn(reading.rows, row)));
        const int x = int(std::clamp<double>(source.x(), 0, picture.width() - 1));
        const int y = int(std::clamp<double>(source.y(), 0, picture.height() - 1));
        return constPixelRow(picture, y)[x];
    });
}

std::vector<Assumption> assumptionsOf(const Finding& finding)
{
    using enum Assumption::Kind;
    std::vector<Assumption> said{
        {finding.segmentation->tone == WallTone::Light ? LightIsWall : DarkIsWall}};
    if (finding.segmentation->ink.isColoured)
        said = {{ColourIsWall}};
    if (finding.trust == Trust::Traced)
        said.push_back({Traced});
    else if (!finding.reading.doubts.empty())
        said.push_back({SquaresInDoubt, QString::number(finding.reading.doubts.size())});
    else if (finding.reading.isAmbiguous || finding.trust == Trust::Poor ||
             (finding.trust == Trust::Unusual && finding.segmentation->tone == WallTone::Light))
        said.push_back({GridInDoubt});
    if (finding.reading.hasDrawnLine)
        said.push_back({LineIsFloor});
    return said;
}

} // namespace

Loaded<ImportedMaze> findMazeInPicture(const DecodedPicture& picture, const ImportOptions& options)
{
    // Most pictures have far more pixels than their maze needs. A large one is first searched at
    // 2050 pixels a side, so that the time follows the outlines tried and not the pixels.
    constexpr int usualSide = 2 * Maze::maxSide;
    QImage image = picture.image;
    if (std::max(image.width(), image.height()) > usualSide)
        image = image.scaled(
            image.size().scaled(usualSide, usualSide, Qt::KeepAspectRatio).expandedTo({1, 1}),
            Qt::IgnoreAspectRatio, Qt::SmoothTransformation);

    const auto fromFile = [&] {
        return QTransform::fromScale(double(image.width()) / picture.fullSize.width(),
                                     double(image.height()) / picture.fullSize.height());
    };
    const InkSettings settings = inkSettingsToTry(picture, options.polarity);
    bool isTooFine = false;
    std::optional<Finding> found =
        findIn(image, settings, fromFile().map(QPolygonF(options.corners)), isTooFine);
    if (isTooFine && image.size() != picture.image.size()) {
        found.reset();
        image = picture.image;
        found = findIn(image, settings, fromFile().map(QPolygonF(options.corners)), isTooFine);
    }
    if (!found)
        return FileError{FileError::Cause::NoMazeInPicture};
    if (std::max(found->reading.squares.width(), found->reading.squares.height()) > Maze::maxSide)
        return tooManySquares();

    ImportedMaze imported{{{found->reading.squares}},
                          underlayOf(image, *found),
                          fromFile().inverted().map(found->corners)};
    bool hasMarks = false;
    for (const auto& [tint, kind] :
         {std::pair(Tint::Green, SquareKind::Start), {Tint::Red, SquareKind::Exit}}) {
        if (const std::optional<Square> mark = markOfTint(*found, tint)) {
            imported.maze.removeAll(kind);
            imported.maze.grid[*mark] = kind;
            hasMarks = true;
            if (picture.isLossy)
                doubtWallsAround(*mark, found->reading);
        }
    }
    constexpr double narrowestSurePassage = 3.9;

    if (picture.isLossy &&
        (found->trust == Trust::Open || found->reading.passageWidth() < narrowestSurePassage))
        found->reading.isAmbiguous = true;
    imported.assumptions = assumptionsOf(*found);
    imported.doubts = found->reading.doubts;
    if (hasMarks)
        imported.assumptions.push_back({Assumption::Kind::ColoursAreMarks});
    return imported;
}

} // namespace raymaze
