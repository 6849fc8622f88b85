#include "render/import/GridReading.h"

#include "render/import/Ruling.h"
#include "render/import/ThinWalls.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace raymaze {

namespace {

/// Returns the shares of the passages that are one square wide and two squares wide.
std::pair<double, double> narrowSharesOf(const Grid<SquareKind>& squares)
{
    std::array<double, 4> byWidth{};
    for (const Square square : squares.squares()) {
        for (const Direction side : {Direction::East, Direction::South}) {
            int width = 0;
            for (Square next = square.next(side);
                 squares[square] == SquareKind::Wall && width < 3 &&
                 squares.valueOr(next, SquareKind::Wall) != SquareKind::Wall;
                 next = next.next(side))
                ++width;
            ++byWidth[width];
        }
    }
    const double all = std::max(byWidth[1] + byWidth[2] + byWidth[3], 1.0);
    return {byWidth[1] / all, byWidth[2] / all};
}

/// Returns the share of a square that is ink, away from its edges.
double inkShareOf(const InkPlane& ink, int threshold, const QRectF& square)
{
    const double side = std::min(square.width(), square.height());
    const int samples = std::clamp(int(side / 2), 1, 6);
    const QRectF inside =
        square.marginsRemoved(QMarginsF() + std::min(0.12 * side + 0.7, side / 2));
    int inked = 0;
    for (const Square sample : SquareRange(samples, samples)) {
        const Square pixel =
            Square::at({inside.left() + inside.width() * (sample.x + 0.5) / samples,
                        inside.top() + inside.height() * (sample.y + 0.5) / samples});
        inked += int(ink.valueOr(pixel, 0) > threshold);
    }
    return double(inked) / (samples * samples);
}

/// Reads a grid of equal squares, each of which is wall if it is mostly ink.
std::optional<GridReading> readSquares(const InkPlane& ink, int threshold, const Ruling& across,
                                       const Ruling& down)
{
    GridReading reading{
        .squares = {int(across.lines.size()) - 1, int(down.lines.size()) - 1, SquareKind::Floor},
        .columns = across.lines,
        .rows = down.lines};
    constexpr double smallestSureSquare = 3.5;
    const bool isSure = std::min(across.pitch(), down.pitch()) >= smallestSureSquare;
    const int halfStrength = std::min(threshold * 5 / 4, 250);
    for (const Square square : reading.squares.squares()) {
        const double share = inkShareOf(ink, halfStrength, reading.areaOf(square));
        if (share > 0.6)
            reading.squares[square] = SquareKind::Wall;
        const Vec2 middle{(across.lines[square.x] + across.lines[square.x + 1]) / 2,
                          (down.lines[square.y] + down.lines[square.y + 1]) / 2};
        // A small square is judged by one pixel, which has to be plainly one or the other.
        const bool isGrey = !isSure && std::abs(ink.valueOr(Square::at(middle), 0) - halfStrength) <
                                           halfStrength / 3;
        if (isGrey || (share > 0.2 && share < 0.85))
            reading.doubts.push_back(square);
    }

    // Any picture agrees with a grid of its own pixels, so small squares are believed only if
    // enough passages are one square wide.

    const auto [oneWide, twoWide] = narrowSharesOf(reading.squares);

    // Squares are sampled only in their middles. The fit tells whether their edges agree too.
    const double fit = std::min(across.fit, down.fit);
    if (oneWide < (isSure && fit > 0.7 ? 0 : 0.3) ||
        reading.squares.find(SquareKind::Floor).size() < 2)
        return std::nullopt;
    reading.isAmbiguous = isSure ? fit < 0.7 : fit < 0.8 || twoWide > oneWide / 4;
    return reading;
}

/// Returns whether the walls cover at least half of the ink. Thin lines along the edges of squares
/// would otherwise go unseen.
bool coversTheInk(const GridReading& reading, const Straightened& picture, int threshold)
{
    const auto inked = double(std::ranges::count_if(
        picture.ink.values(), [threshold](int amount) { return amount > threshold; }));
    double walled = 0;
    for (const Square wall : reading.squares.find(SquareKind::Wall))
        walled += reading.areaOf(wall).width() * reading.areaOf(wall).height();
    return walled > inked / 2;
}

double doubtShareOf(const GridReading& reading)
{
    return double(reading.doubts.size()) / (reading.squares.width() * reading.squares.height());
}

/// Returns the pairs of rulings whose cells are about square, and the pair that fits best.
std::vector<std::pair<Ruling, Ruling>> pairsOf(const std::vector<Ruling>& across,
                                               const std::vector<Ruling>& down)
{
    std::vector<std::pair<Ruling, Ruling>> pairs;
    for (const Ruling& columns : across) {
        for (const Ruling& rows : down) {
            const bool fitsBest = columns.fit == std::ranges::max(across, {}, &Ruling::fit).fit &&
                                  rows.fit == std::ranges::max(down, {}, &Ruling::fit).fit;
            if (fitsBest || std::abs(std::log(columns.pitch() / rows.pitch())) < std::log(1.3))
                pairs.emplace_back(columns, rows);
        }
    }
    return pairs;
}

} // namespace

QRectF GridReading::areaOf(Square square) const
{
    return {QPointF(columns[square.x], rows[square.y]),
            QPointF(columns[square.x + 1], rows[square.y + 1])};
}

double GridReading::closedShare() const
{
    int edge = 0;
    int closed = 0;
    for (const Square square : squares.squares()) {
        edge += int(squares.isOnEdge(square));
        closed += int(squares.isOnEdge(square) && squares[square] == SquareKind::Wall);
    }
    return double(closed) / edge;
}

double GridReading::passageWidth() const
{
    // Between thin walls, the passages are the odd columns.
    double sum = 0;
    for (std::size_t column = 1; column + 1 < columns.size(); column += 2)
        sum += columns[column + 1] - columns[column];
    return sum / std::max(squares.width() / 2, 1);
}

double GridReading::joinedShare() const
{
    const Blobs parts = Blobs::of(squares, Blobs::Joined::BySides, [this](Square square) {
        return squares[square] != SquareKind::Wall;
    });
    double all = 0;
    double largest = 0;
    for (const Blob& part : parts.all) {
        all += part.area;
        largest = std::max<double>(largest, part.area);
    }
    return all > 0 ? largest / all : 0;
}

bool GridReading::hasThickWalls() const
{
    int blocks = 0;
    for (const Square square : SquareRange(squares.width() - 1, squares.height() - 1)) {
        const Square east = square.next(Direction::East);
        blocks += int(std::ranges::all_of(
            std::array{square, east, square.next(Direction::South), east.next(Direction::South)},
            [this](Square corner) { return squares[corner] == SquareKind::Wall; }));
    }
    return 10 * blocks > squares.width() * squares.height();
}

bool GridReading::hasMoat() const
{
    // A surround may be several squares thick, so the moat is sought at the rim of the floor.
    QRect floor;
    for (const Square square : squares.find(SquareKind::Floor)) {
        if (!squares.isOnEdge(square))
            floor |= QRect(square.x, square.y, 1, 1);
    }
    const auto wallsOnRim =
        std::ranges::count_if(squares.find(SquareKind::Wall), [&floor](Square wall) {
            return floor.contains(wall.x, wall.y) && !floor.contains(wall.x, wall.y, true);
        });
    // An arrow at the entrance or the exit may cut through the moat.
    return wallsOnRim <= (floor.width() + floor.height() > 16 ? 2 : 0);
}

std::optional<GridReading> readGrid(const Straightened& picture, int threshold)
{
    const Strokes across = Strokes::of(picture.ink, threshold, picture.area, Qt::Horizontal);
    const Strokes down = Strokes::of(picture.ink, threshold, picture.area, Qt::Vertical);
    if (across.passage == 0 || down.passage == 0)
        return std::nullopt;

    std::optional<GridReading> best;
    // Returns whether there is no need to look further.
    const auto consider = [&best](std::optional<GridReading> reading) {
        constexpr double mostDoubts = 0.08;
        if (reading && doubtShareOf(*reading) <= mostDoubts &&
            (!best || std::pair(doubtShareOf(*reading), reading->isAmbiguous) <
                          std::pair(doubtShareOf(*best), best->isAmbiguous)))
            best = std::move(reading);
        return best && best->doubts.empty() && !best->isAmbiguous;
    };
    const auto tryThinWalls = [&] {
        return std::ranges::any_of(
            pairsOf(rulingsOfWalls(across), rulingsOfWalls(down)), [&](const auto& pair) {
                return consider(readThinWalls(picture.ink, threshold, {pair.first, across.wall},
                                              {pair.second, down.wall}));
            });
    };
    const auto trySquares = [&] {
        return std::ranges::any_of(
            pairsOf(rulingsOfSquares(across), rulingsOfSquares(down)), [&](const auto& pair) {
                const auto reading = readSquares(picture.ink, threshold, pair.first, pair.second);
                return reading && coversTheInk(*reading, picture, threshold) && consider(reading);
            });
    };

    const bool hasThinWalls = across.passage + down.passage > 1.4 * (across.wall + down.wall);
    if (hasThinWalls && !tryThinWalls())
        trySquares();
    if (!hasThinWalls && !trySquares())
        tryThinWalls();
    return best;
}

std::optional<GridReading> readPixelArt(const InkPlane& ink)
{
    const int full = std::ranges::max(ink.values());
    const auto isInked = [&](Square place) { return 2 * ink.valueOr(place, 0) > full; };
    QRect box;
    for (const Square place : ink.squares()) {
        if (std::abs(2 * ink[place] - full) < 0.6 * full)
            return std::nullopt;
        if (isInked(place))
            box |= QRect(place.x, place.y, 1, 1);
    }
    if (box.isEmpty())
        return std::nullopt;
    int side = std::gcd(box.width(), box.height());
    for (const Square offset : SquareRange(box.width(), box.height())) {
        const Square place{box.x() + offset.x, box.y() + offset.y};
        if (isInked(place) != isInked(place.next(Direction::West)))
            side = std::gcd(side, offset.x);
        if (isInked(place) != isInked(place.next(Direction::North)))
            side = std::gcd(side, offset.y);
    }

    GridReading reading{.squares = {box.width() / side, box.height() / side, SquareKind::Floor}};
    for (const Square square : reading.squares.squares()) {
        if (isInked({box.x() + side * square.x, box.y() + side * square.y}))
            reading.squares[square] = SquareKind::Wall;
    }
    for (int x = box.x(); x <= box.x() + box.width(); x += side)
        reading.columns.push_back(x);
    for (int y = box.y(); y <= box.y() + box.height(); y += side)
        reading.rows.push_back(y);
    // Any crisp picture can be read with a pixel for each square, so it must also look like a maze.
    const bool hasNarrowPassages = narrowSharesOf(reading.squares).first > 0.1;
    const bool isMap = (side > 2 || hasNarrowPassages) && reading.closedShare() > 0.9 &&
                       reading.joinedShare() > 0.5 && !reading.hasMoat();
    return isMap ? std::optional(reading) : std::nullopt;
}

} // namespace raymaze
