#include "render/cpu/Kernel.h"
#include "render/frame/Frame.h"
#include "render/frame/Shade.h"
#include "render/scene/TextureAtlas.h"

#if defined(Q_PROCESSOR_X86_64)
#include "render/cpu/Sse2.h"
#elif defined(Q_PROCESSOR_ARM_64)
#include "render/cpu/Neon.h"
#endif

#include <algorithm>
#include <utility>

#if defined(Q_PROCESSOR_X86_64) || defined(Q_PROCESSOR_ARM_64)

namespace raymaze::portable {
namespace {

constexpr int vectorWidth = 4;

/// Four pixels, spread to 16 bits a channel.
struct Spread {
    Words first;
    Words last;
};

inline Spread spread(Vector pixels)
{
    return {firstTwo(pixels), lastTwo(pixels)};
}

inline Vector lit(Spread surface, Spread light)
{
    return packed(surface.first * light.first >> lightBits, surface.last * light.last >> lightBits);
}

/// The weights of `to` are out of 256.
inline Words mixed(Words from, Words to, Words weights)
{
    return ((from << 8) + (to - from) * weights + allWords(128)) >> 8;
}

inline Spread mixed(Spread from, Spread to, Spread weights)
{
    return {mixed(from.first, to.first, weights.first), mixed(from.last, to.last, weights.last)};
}

/// From the fractions of places that have `bits` of them.
inline Spread weightsOf(Vector places, int bits)
{
    const Vector weights = bitsInBoth(shiftedDown(places, bits - 8), all(256 - 256 / fullWeight));
    const Spread inBlue = spread(weights);
    return {bluesOf(inBlue.first), bluesOf(inBlue.last)};
}

/// first, first + step, first + 2 step, first + 3 step
inline Vector ramp(unsigned first, unsigned step)
{
    return lanesOf(first, first + step, first + 2 * step, first + 3 * step);
}

template <typename Entry>
inline Vector gather(const Entry* table, const volatile std::uint32_t* index)
{
    return lanesOf(table[index[0]], table[index[1]], table[index[2]], table[index[3]]);
}

template <typename Entry>
inline Vector gather(const Entry* table, Vector indices)
{
    // Read as volatile, or the compiler picks them out of the register one by one, which is slower.
    std::array<std::uint32_t, vectorWidth> stored{};
    store(stored.data(), indices);
    return gather(table, stored.data());
}

/// Rows in which only some of four columns show wall.
void drawWallEnds(const ColumnGroup& group, int lane, const QRgb* texels, int from, int to,
                  QRgb* pixels, qsizetype stride)
{
    const Spread light = spread(load(&group.light[lane]));
    const auto placeOf = [&](int column) {
        return unsigned(group.place[column] + from * group.step[column]);
    };
    Vector places = lanesOf(placeOf(lane), placeOf(lane + 1), placeOf(lane + 2), placeOf(lane + 3));
    for (int y = from; y < to; ++y, places = add(places, load(&group.step[lane]))) {
        const Vector shows = bitsInBoth(isLess(load(&group.top[lane]), all(y + 1)),
                                        isLess(all(y), load(&group.bottom[lane])));
        const Vector surface = gather(
            texels, add(load(&group.texel[lane]), bitsInBoth(shiftedDown(places, 16), shows)));
        QRgb* target = pixels + y * stride;
        store(target, choose(shows, addBytes(lit(spread(surface), light), load(&group.fog[lane])),
                             load(target)));
    }
}

/// Rows in which all eight columns show wall.
void drawWallMiddle(const ColumnGroup& group, const QRgb* texels, int from, int to, QRgb* pixels,
                    qsizetype stride)
{
    for (int lane = 0; lane < groupWidth; lane += vectorWidth) {
        const Spread light = spread(load(&group.light[lane]));
        const Vector fog = load(&group.fog[lane]);
        // The column's index in the atlas rides above the fraction, which saves an addition.
        std::array<qint64, vectorWidth> place{};
        std::array<qint64, vectorWidth> step{};
        for (int column = 0; column < vectorWidth; ++column) {
            step[column] = group.step[lane + column];
            place[column] = qint64(group.texel[lane + column]) * oneTexel +
                            group.place[lane + column] + from * step[column];
        }
        QRgb* target = pixels + from * stride + lane;
        for (int y = from; y < to; ++y, target += stride) {
            const Vector surface = lanesOf(texels[place[0] >> 16], texels[place[1] >> 16],
                                           texels[place[2] >> 16], texels[place[3] >> 16]);
            place = {place[0] + step[0], place[1] + step[1], place[2] + step[2],
                     place[3] + step[3]};
            // The fog's alpha makes the result opaque.
            store(target, addBytes(lit(spread(surface), light), fog));
            prefetch(target + prefetchedPixels);
        }
    }
}

void drawWalls(const ColumnGroup& group, const QRgb* texels, int from, int to, QRgb* pixels,
               qsizetype stride)
{
    // Every column is in another page of memory, so the processor cannot foresee what comes.
    const ColumnGroup& later = (&group)[2];
    for (int lane = 0; lane < groupWidth; ++lane) {
        const QRgb* column =
            texels + later.texel[lane] +
            std::clamp((later.place[lane] + from * later.step[lane]) >> 16, 0, TextureAtlas::size);
        prefetch(column);
        prefetch(column + 16);
    }
    const int middleFrom = std::clamp(group.allTop, from, to);
    const int middleTo = std::clamp(group.allBottom, middleFrom, to);
    drawWallMiddle(group, texels, middleFrom, middleTo, pixels, stride);
    for (int lane = 0; lane < groupWidth; lane += vectorWidth) {
        if (from < middleFrom)
            drawWallEnds(group, lane, texels, std::max(from, group.anyTop), middleFrom,
                         pixels + lane, stride);
        if (middleTo < to)
            drawWallEnds(group, lane, texels, middleTo, std::min(to, group.anyBottom),
                         pixels + lane, stride);
    }
}

void lookUpLights(const LightLine& source, QRgb* lights)
{
    constexpr int shift = coordinateBits - LightMap::pointsPerSquareBits;
    const LightLine line = source;
    const Vector side = all(LightMap::pointsASide);
    const auto wrapped = [](Vector point) {
        return bitsInBoth(point, all(LightMap::pointsASide - 1));
    };
    const Words visibility = allWords(line.visibility);
    Vector x = ramp(line.x, line.xStep);
    Vector y = ramp(line.y, line.yStep);
    for (int first = 0; first < line.count; first += vectorWidth) {
        const Vector west = wrapped(shiftedDown(x, shift));
        const Vector east = wrapped(add(west, all(1)));
        const Spread eastWeights = weightsOf(x, shift);
        const auto along = [&](unsigned down) {
            const Vector row = smallProduct(wrapped(add(shiftedDown(y, shift), all(down))), side);
            return mixed(spread(gather(line.points, add(row, west))),
                         spread(gather(line.points, add(row, east))), eastWeights);
        };
        const Spread light = mixed(along(0), along(1), weightsOf(y, shift));
        store(lights + first, packed(light.first * visibility >> 8, light.last * visibility >> 8));
        x = add(x, all(line.xStep * vectorWidth));
        y = add(y, all(line.yStep * vectorWidth));
    }
}

/// The atlas index of each pixel of a span.
void findTexels(const PlaneSpan& span, const Row& row, std::uint32_t* indices)
{
    const auto sheetAt = [&span](FixedCoordinate x, FixedCoordinate y) {
        return unsigned(span.materials[Frame::squareIndex(x, y)] * TextureAtlas::sheetTexels);
    };
    const auto texelAt = [](Vector coordinates, int level) {
        return shiftedDown(bitsInBoth(coordinates, all((1 << coordinateBits) - 1)),
                           coordinateBits - TextureAtlas::sizeBits + level);
    };
    FixedCoordinate firstX = row.x + row.xStep * span.firstGroup * groupWidth;
    FixedCoordinate firstY = row.y + row.yStep * span.firstGroup * groupWidth;
    Vector x = ramp(firstX, row.xStep);
    Vector y = ramp(firstY, row.yStep);
    const auto storeFour = [&](Vector sheets) {
        const Vector column = smallProduct(texelAt(x, row.xLevel), all(TextureAtlas::stride));
        store(indices, add(add(sheets, column), texelAt(y, row.yLevel)));
        indices += vectorWidth;
        x = add(x, all(row.xStep * vectorWidth));
        y = add(y, all(row.yStep * vectorWidth));
    };
    Vector sheet = all(sheetAt(firstX, firstY));
    for (int group = 0; group < span.groups; ++group) {
        const auto sheetOf = [&](int lane) {
            return sheetAt(firstX + row.xStep * lane, firstY + row.yStep * lane);
        };
        const FixedCoordinate nextX = firstX + row.xStep * groupWidth;
        const FixedCoordinate nextY = firstY + row.yStep * groupWidth;
        // Most groups lie in one square, and so on one sheet.
        if (((firstX ^ nextX) | (firstY ^ nextY)) >> coordinateBits == 0) {
            storeFour(sheet);
            storeFour(sheet);
        } else {
            storeFour(lanesOf(sheetOf(0), sheetOf(1), sheetOf(2), sheetOf(3)));
            storeFour(lanesOf(sheetOf(4), sheetOf(5), sheetOf(6), sheetOf(7)));
            sheet = all(sheetOf(groupWidth));
        }
        firstX = nextX;
        firstY = nextY;
    }
}

// In two passes, so that no load has to wait for its index.
void drawPlane(const PlaneSpan& source, QRgb* pixels)
{
    // Copies, so that the compiler knows that writing pixels cannot change them.
    const PlaneSpan span = source;
    const Row row = *span.row;
    std::array<std::uint32_t, PlaneSpan::longest * groupWidth> indices;
    findTexels(span, row, indices.data());

    constexpr unsigned weightAPixel = 256 / groupWidth;
    const Words firstWeights = firstTwo(lanesOf(0, weightAPixel * 0x01010101, 0, 0));
    const Vector fog = all(row.fog);
    Words lightAfter = firstTwo(all(span.lights[0]));
    pixels += span.firstGroup * groupWidth;
    for (int group = 0; group < span.groups; ++group) {
        const Words before = std::exchange(lightAfter, firstTwo(all(span.lights[group + 1])));
        const Words change = lightAfter - before;
        const Words step = change * allWords(2 * weightAPixel);
        Words light = (before << 8) + allWords(128) + change * firstWeights;
        for (int x = group * groupWidth; x < (group + 1) * groupWidth; x += vectorWidth) {
            const Words next = light + step;
            store(pixels + x,
                  addBytes(lit(spread(gather(span.texels, &indices[x])), {light >> 8, next >> 8}),
                           fog));
            light = next + step;
        }
    }
}

void shadeSprite(const SpriteLine& source, QRgb* shaded)
{
    const SpriteLine line = source;
    const Words weight = allWords(line.lowerWeight * 256 / fullWeight);
    const Spread light = spread(all(line.light));
    const Words fog = firstTwo(all(line.fog));
    for (int x = 0; x < line.count; x += vectorWidth) {
        const Vector texels =
            lit(mixed(spread(load(line.upper + x)), spread(load(line.lower + x)), {weight, weight}),
                light);
        const auto [first, last] = spread(texels);
        store(shaded + x,
              addBytes(texels, packed(alphasOf(first) * fog >> 8, alphasOf(last) * fog >> 8)));
    }
}

/// `over` is premultiplied.
inline Words covered(Words under, Words over)
{
    const Words cover = alphasOf(over) * allWords(257) >> 1;
    return over + under - ((upperProduct(under << 2, cover) + allWords(1)) >> 1);
}

void drawSprite(const SpriteSpan& source, const ColumnGroup* groups, QRgb* pixels, qsizetype stride)
{
    const SpriteSpan span = source;
    for (int first = span.left / vectorWidth * vectorWidth; first < span.right;
         first += vectorWidth) {
        // What does not show reads the margin, which is transparent.
        std::array<std::uint32_t, vectorWidth> place{};
        for (int lane = 0, x = first; lane < vectorWidth; ++lane, ++x) {
            if (x >= span.left && x < span.right &&
                span.depth < groups[x / groupWidth].depth[x % groupWidth])
                place[lane] = span.place + (x - span.left) * span.step;
        }
        const Spread weights = weightsOf(load(place.data()), 16);
        const auto texelsAt = [&place](const QRgb* row) {
            return spread(lanesOf(row[place[0] >> 16], row[place[1] >> 16], row[place[2] >> 16],
                                  row[place[3] >> 16]));
        };
        QRgb* target = pixels + first;
        for (int row = 0; row < span.rowCount; ++row, target += stride) {
            const Spread over = mixed(texelsAt(span.rows[row].data()),
                                      texelsAt(span.rows[row].data() + 1), weights);
            const Spread under = spread(load(target));
            store(target, packed(covered(under.first, over.first), covered(under.last, over.last)));
        }
    }
}

} // namespace
} // namespace raymaze::portable

const raymaze::Kernel& raymaze::portableKernel()
{
    static constexpr Kernel kernel{portable::drawWalls, portable::lookUpLights, portable::drawPlane,
                                   portable::shadeSprite, portable::drawSprite};
    return kernel;
}

#else

const raymaze::Kernel& raymaze::portableKernel()
{
    return plainKernel();
}

#endif

const raymaze::Kernel& raymaze::fastestKernel()
{
    return avx2Kernel() ? *avx2Kernel() : portableKernel();
}
