#include "render/import/Ink.h"

#include "render/scene/Pixels.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace raymaze {

namespace {

using Channels = std::array<int, 3>;

Channels channelsOf(QRgb colour)
{
    return {qRed(colour), qGreen(colour), qBlue(colour)};
}

int brightestOf(QRgb colour)
{
    return std::ranges::max(channelsOf(colour));
}

int chromaOf(QRgb colour)
{
    return brightestOf(colour) - std::ranges::min(channelsOf(colour));
}

/// Returns the colour that a tenth of an area is lighter than.
QRgb lightColourIn(const QImage& picture, const QRect& area)
{
    const int step = std::max(1, std::min(area.width(), area.height()) / 24);
    std::vector<QRgb> colours;
    for (int y = area.top(); y <= area.bottom(); y += step) {
        for (int x = area.left(); x <= area.right(); x += step)
            colours.push_back(constPixelRow(picture, y)[x]);
    }
    const auto light = colours.begin() + std::ssize(colours) * 9 / 10;
    std::ranges::nth_element(colours, light, {}, [](QRgb colour) { return qGray(colour); });
    return *light;
}

/// Replaces each pixel by the lightest, or the darkest, of those around it.
template <typename Order>
QImage extremesOf(const QImage& tiles, Order comesFirst)
{
    return generateImage(tiles.size(), QImage::Format_RGB32, [&](int x, int y) {
        QRgb best = tiles.pixel(x, y);
        for (const Square step : SquareRange(3, 3)) {
            const QPoint other(x + step.x - 1, y + step.y - 1);
            if (tiles.valid(other) && comesFirst(qGray(tiles.pixel(other)), qGray(best)))
                best = tiles.pixel(other);
        }
        return best;
    });
}

/// Estimates the colour that bare paper would have at each pixel.
QImage paperOf(const QImage& picture, Allowance allowance)
{
    const int tilesASide = allowance == Allowance::SharpShadows ? 96 : 24;
    constexpr int smallestTile = 12;
    const int side =
        std::max(smallestTile, std::max(picture.width(), picture.height()) / tilesASide);
    QImage tiles(std::max(picture.width() / side, 1), std::max(picture.height() / side, 1),
                 QImage::Format_RGB32);
    for (const Square tile : SquareRange(tiles.width(), tiles.height())) {
        const auto corner = [&](int x, int y) {
            return QPoint(x * picture.width() / tiles.width(),
                          y * picture.height() / tiles.height());
        };
        const QRect area(corner(tile.x, tile.y), corner(tile.x + 1, tile.y + 1) - QPoint(1, 1));
        tiles.setPixel(tile.x, tile.y, lightColourIn(picture, area));
    }

    const QRgb overall = lightColourIn(tiles, tiles.rect());
    int plainTiles = 0;
    for (const Square tile : SquareRange(tiles.width(), tiles.height()))
        plainTiles += int(tiles.pixel(tile.x, tile.y) == overall);
    // A drawing has the same paper all over. In it, a large grey area is no shadow.
    const bool isDrawing = 3 * plainTiles >= tiles.width() * tiles.height();

    tiles = extremesOf(extremesOf(tiles, std::greater()), std::less());
    constexpr double deepestShadow = 0.22;
    for (const Square tile : SquareRange(tiles.width(), tiles.height())) {
        if (isDrawing || qGray(tiles.pixel(tile.x, tile.y)) < deepestShadow * qGray(overall))
            tiles.setPixel(tile.x, tile.y, overall);
    }
    return tiles.scaled(picture.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// Returns the picture as it would be on white paper, in even light.
QImage onWhitePaper(QImage picture, Allowance allowance)
{
    const QImage paper = paperOf(picture, allowance);
    const auto share = [](int value, int full) {
        // A channel that the paper itself lacks says nothing.
        constexpr int faintest = 24;
        return full < faintest ? -1 : std::min(255 * value / full, 255);
    };
    for (int y = 0; y < picture.height(); ++y) {
        QRgb* line = pixelRow(picture, y);
        const QRgb* white = constPixelRow(paper, y);
        for (int x = 0; x < picture.width(); ++x) {
            Channels shares{share(qRed(line[x]), qRed(white[x])),
                            share(qGreen(line[x]), qGreen(white[x])),
                            share(qBlue(line[x]), qBlue(white[x]))};
            const int highest = std::ranges::max(shares);
            std::ranges::replace(shares, -1, highest < 0 ? 255 : highest);
            line[x] = qRgb(shares[0], shares[1], shares[2]);
        }
    }
    return picture;
}

bool isColourful(QRgb colour)
{
    const int depth = 255 - std::ranges::min(channelsOf(colour));
    return chromaOf(colour) > std::clamp(depth * 2 / 5, 28, 64);
}

/// Returns the colour in which most edges are drawn, or nothing if that is black or grey.
std::optional<QRgb> colourOfWalls(const QImage& picture)
{
    struct Edges {
        qint64 count = 0;
        std::array<qint64, 3> sums{};
    };
    // The index has a bit for each strong channel, which leaves 0 for grey.
    std::array<Edges, 8> byHue;
    for (int y = 2; y < picture.height(); ++y) {
        for (int x = 2; x < picture.width(); ++x) {
            const QRgb colour = constPixelRow(picture, y)[x];
            constexpr int leastStep = 40;
            if (std::max(qGray(constPixelRow(picture, y)[x - 2]),
                         qGray(constPixelRow(picture, y - 2)[x])) < qGray(colour) + leastStep)
                continue;
            const Channels channels = channelsOf(colour);
            int hue = 0;
            // JPEG keeps little of a thin line's colour.
            const bool hasHue =
                chromaOf(colour) > std::max((255 - std::ranges::min(channels)) / 6, 14);
            for (int channel = 0; channel < 3 && hasHue; ++channel)
                hue |= int(2 * (brightestOf(colour) - channels[channel]) < chromaOf(colour))
                       << channel;
            ++byHue[hue].count;
            for (int channel = 0; channel < 3; ++channel)
                byHue[hue].sums[channel] += channels[channel];
        }
    }
    const Edges& most = *std::ranges::max_element(byHue, {}, &Edges::count);
    const auto coloured =
        std::accumulate(byHue.begin() + 1, byHue.end(), qint64(0),
                        [](qint64 sum, const Edges& edges) { return sum + edges.count; });
    if (3 * byHue[0].count >= coloured)
        return std::nullopt;
    return qRgb(int(most.sums[0] / most.count), int(most.sums[1] / most.count),
                int(most.sums[2] / most.count));
}

/// Returns how much ink of this colour a pixel on white paper has. Other colours count as none.
int amountOfColour(QRgb pixel, QRgb colour)
{
    const Channels has = channelsOf(~pixel);
    const Channels ink = channelsOf(~colour);
    const auto dot = [](const Channels& one, const Channels& other) {
        return double(one[0] * other[0] + one[1] * other[1] + one[2] * other[2]);
    };
    const double along = dot(has, ink) / std::sqrt(dot(ink, ink));
    const double across = std::sqrt(std::max(dot(has, has) - along * along, 0.0));
    return across > std::max(0.3 * along, 30.0) ? 0 : std::min(int(along / std::sqrt(2.0)), 255);
}

/// Returns how much black ink a pixel has. A colourful pixel has only as much black as makes it
/// darker than the purest colour near it. So a dark colour is floor, while a thin wall between two
/// coloured cells is still seen.
int amountOfBlack(const QImage& picture, Square place)
{
    const QRgb pixel = constPixelRow(picture, place.y)[place.x];
    if (!isColourful(pixel))
        return 255 - brightestOf(pixel);
    QRgb purest = pixel;
    for (const Direction side : allDirections) {
        const Square other = place.next(side).next(side);
        if (picture.valid(other.x, other.y) &&
            chromaOf(constPixelRow(picture, other.y)[other.x]) > chromaOf(purest))
            purest = constPixelRow(picture, other.y)[other.x];
    }
    return std::max(255 - 255 * brightestOf(pixel) / brightestOf(purest), 0);
}

Tint tintOf(QRgb colour)
{
    constexpr int lead = 50;
    if (qGreen(colour) > qRed(colour) + lead && qGreen(colour) > qBlue(colour) + lead / 2)
        return Tint::Green;
    const bool isRed = qRed(colour) > std::max(qGreen(colour), qBlue(colour)) + lead &&
                       3 * std::abs(qGreen(colour) - qBlue(colour)) < chromaOf(colour);
    return isRed ? Tint::Red : Tint::None;
}

/// Returns a threshold a little below the amount of ink in the middle of the strong edges. Unlike a
/// histogram's valley, that does not depend on how much of the picture is wall, or is a dark
/// surround.
int thresholdOf(const InkPlane& amounts)
{
    double sum = 0;
    double weights = 0;
    for (const Square place : SquareRange(amounts.width() - 1, amounts.height() - 1)) {
        for (const Direction side : {Direction::East, Direction::South}) {
            const double step = std::abs(amounts[place] - amounts[place.next(side)]);
            const double weight = step * step * step;
            sum += weight * (amounts[place] + amounts[place.next(side)]) / 2;
            weights += weight;
        }
    }
    constexpr int faintestWall = 16;
    return std::max(weights > 0 ? int(0.8 * sum / weights) : 0, faintestWall);
}

} // namespace

Ink Ink::of(const QImage& picture, WallTone tone, Allowance allowance)
{
    QImage drawing = picture;
    if (tone == WallTone::Light)
        drawing.invertPixels();
    drawing = onWhitePaper(std::move(drawing), allowance);
    const std::optional<QRgb> wallColour = colourOfWalls(drawing);

    Ink ink{.amounts = {picture.width(), picture.height()},
            .tints = {picture.width(), picture.height()},
            .isColoured = wallColour && allowance != Allowance::ManyColours};
    for (const Square place : ink.amounts.squares()) {
        const QRgb pixel = constPixelRow(drawing, place.y)[place.x];
        if (allowance == Allowance::ManyColours) {
            ink.amounts[place] = std::uint8_t(255 - std::ranges::min(channelsOf(pixel)));
            continue;
        }
        const int amount =
            wallColour ? amountOfColour(pixel, *wallColour) : amountOfBlack(drawing, place);
        ink.amounts[place] = std::uint8_t(amount);
        if (isColourful(pixel) && (!wallColour || amount == 0))
            ink.tints[place] = tintOf(tone == WallTone::Light ? ~pixel : pixel);
    }
    ink.threshold = thresholdOf(ink.amounts);
    return ink;
}

} // namespace raymaze
