#include "render/cpu/Kernel.h"
#include "render/frame/Frame.h"
#include "render/frame/LightMap.h"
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

/// Returns a weighted sum. The weights of `to` are out of fullWeight, and so is the result.
inline Words weighted(Words from, Words to, Words weights)
{
    return (from << weightBits) + (to - from) * weights;
}

inline Words mixed(Words from, Words to, Words weights)
{
    return (weighted(from, to, weights) + allWords(fullWeight / 2)) >> weightBits;
}

inline Spread mixed(Spread from, Spread to, Spread weights)
{
    return {mixed(from.first, to.first, weights.first), mixed(from.last, to.last, weights.last)};
}

/// Returns the weights for the fractions of fixed-point places with `bits` fraction bits.
inline Spread weightsOf(Vector places, int bits)
{
    const Vector weights = bitsInBoth(shiftedDown(places, bits - weightBits), all(fullWeight - 1));
    const Spread inBlue = spread(weights);
    return {bluesOf(inBlue.first), bluesOf(inBlue.last)};
}

/// Returns first, first + step, first + 2 step and first + 3 step.
inline Vector ramp(unsigned first, unsigned step)
{
    return lanesOf(first, first + step, first + 2 * step, first + 3 * step);
}

inline Vector gatherTexels(const uchar* texels, const volatile std::uint32_t* offset)
{
    const auto at = [texels](std::uint32_t bytes) { return TextureAtlas::texelAt(texels + bytes); };
    return lanesOf(at(offset[0]), at(offset[1]), at(offset[2]), at(offset[3]));
}

inline Vector gather(const QRgb* table, Vector indices)
{
    // The indices are read as volatile, or the compiler would extract them from the register one by
    // one, which is slower.
    std::array<std::uint32_t, vectorWidth> stored{};
    store(stored.data(), indices);
    const volatile std::uint32_t* index = stored.data();
    return lanesOf(table[index[0]], table[index[1]], table[index[2]], table[index[3]]);
}

inline Vector inBytes(Vector texels)
{
    return smallProduct(texels, all(TextureAtlas::texelBytes));
}

/// Draws rows in which only some of four columns show wall.
void drawWallEnds(const ColumnGroup& group, int lane, const uchar* texels, int from, int to,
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
        std::array<std::uint32_t, vectorWidth> offsets{};
        store(offsets.data(),
              add(load(&group.texel[lane]), inBytes(bitsInBoth(shiftedDown(places, 16), shows))));
        const Vector surface = gatherTexels(texels, offsets.data());
        QRgb* target = pixels + (y - from) * stride;
        store(target, choose(shows, addBytes(lit(spread(surface), light), load(&group.fog[lane])),
                             load(target)));
    }
}

/// Draws rows in which all eight columns show wall.
void drawWallMiddle(const ColumnGroup& group, const uchar* texels, int from, int to, QRgb* pixels,
                    qsizetype stride)
{
    for (int lane = 0; lane < groupWidth; lane += vectorWidth) {
        const Spread light = spread(load(&group.light[lane]));
        const Vector fog = load(&group.fog[lane]);
        std::array<const uchar*, vectorWidth> top{};
        std::array<qint64, vectorWidth> place{};
        std::array<qint64, vectorWidth> step{};
        for (int column = 0; column < vectorWidth; ++column) {
            top[column] = texels + group.texel[lane + column];
            step[column] = group.step[lane + column];
            place[column] = group.place[lane + column] + from * step[column];
        }
        const auto texelOf = [&](int column) {
            return TextureAtlas::texelAt(top[column] +
                                         (place[column] >> 16) * TextureAtlas::texelBytes);
        };
        QRgb* target = pixels + lane;
        for (int y = from; y < to; ++y, target += stride) {
            const Vector surface = lanesOf(texelOf(0), texelOf(1), texelOf(2), texelOf(3));
            place = {place[0] + step[0], place[1] + step[1], place[2] + step[2],
                     place[3] + step[3]};
            // The fog's alpha makes the result opaque.
            store(target, addBytes(lit(spread(surface), light), fog));
            prefetch(target + prefetchedPixels);
        }
    }
}

void drawWalls(const ColumnGroup& group, const uchar* texels, int from, int to, QRgb* pixels,
               qsizetype stride)
{
    // Every column is in another page of memory, so the processor cannot prefetch them by itself.
    const ColumnGroup& later = (&group)[groupsFetchedAhead];
    for (int lane = 0; lane < groupWidth; ++lane) {
        const int row =
            std::clamp((later.place[lane] + from * later.step[lane]) >> 16, 0, TextureAtlas::size);
        const uchar* texel = texels + later.texel[lane] + row * TextureAtlas::texelBytes;
        prefetch(texel);
        prefetch(texel + cacheLineBytes);
    }
    const int middleFrom = std::clamp(group.allTop, from, to);
    const int middleTo = std::clamp(group.allBottom, middleFrom, to);
    const auto rowAt = [&](int y) { return pixels + (y - from) * stride; };
    drawWallMiddle(group, texels, middleFrom, middleTo, rowAt(middleFrom), stride);
    for (int lane = 0; lane < groupWidth; lane += vectorWidth) {
        if (from < middleFrom)
            drawWallEnds(group, lane, texels, from, middleFrom, pixels + lane, stride);
        if (middleTo < to)
            drawWallEnds(group, lane, texels, middleTo, to, rowAt(middleTo) + lane, stride);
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

/// Finds the offset of each pixel's texel in the row's level.
void findTexels(const PlaneSpan& span, const Row& row, std::uint32_t* offsets)
{
    const auto materialAt = [&span](FixedCoordinate x, FixedCoordinate y) {
        return unsigned(span.materials[Frame::squareIndex(x, y)] * span.level.materialBytes);
    };
    const auto texelAt = [](Vector coordinates, int level) {
        return shiftedDown(bitsInBoth(coordinates, all((1 << coordinateBits) - 1)),
                           coordinateBits - TextureAtlas::sizeBits + level);
    };
    FixedCoordinate firstX = row.x + row.xStep * span.firstGroup * groupWidth;
    FixedCoordinate firstY = row.y + row.yStep * span.firstGroup * groupWidth;
    Vector x = ramp(firstX, row.xStep);
    Vector y = ramp(firstY, row.yStep);
    const auto storeFour = [&](Vector materials) {
        const Vector column = smallProduct(texelAt(x, row.xLevel), all(span.level.columnBytes));
        store(offsets, add(add(materials, column), inBytes(texelAt(y, row.yLevel))));
        offsets += vectorWidth;
        x = add(x, all(row.xStep * vectorWidth));
        y = add(y, all(row.yStep * vectorWidth));
    };
    Vector material = all(materialAt(firstX, firstY));
    for (int group = 0; group < span.groups; ++group) {
        const auto materialOf = [&](int lane) {
            return materialAt(firstX + row.xStep * lane, firstY + row.yStep * lane);
        };
        const FixedCoordinate nextX = firstX + row.xStep * groupWidth;
        const FixedCoordinate nextY = firstY + row.yStep * groupWidth;
        // Most groups lie in one square, and so in one material.
        if (((firstX ^ nextX) | (firstY ^ nextY)) >> coordinateBits == 0) {
            storeFour(material);
            storeFour(material);
        } else {
            storeFour(lanesOf(materialOf(0), materialOf(1), materialOf(2), materialOf(3)));
            storeFour(lanesOf(materialOf(4), materialOf(5), materialOf(6), materialOf(7)));
            material = all(materialOf(groupWidth));
        }
        firstX = nextX;
        firstY = nextY;
    }
}

// This takes two passes, so that no load has to wait for its index.
void drawPlane(const PlaneSpan& source, QRgb* pixels)
{
    // Copying tells the compiler that writing pixels cannot change these.
    const PlaneSpan span = source;
    const Row row = *span.row;
    std::array<std::uint32_t, PlaneSpan::longest * groupWidth> offsets;
    findTexels(span, row, offsets.data());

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
                  addBytes(lit(spread(gatherTexels(span.texels + span.level.start, &offsets[x])),
                               {light >> 8, next >> 8}),
                           fog));
            light = next + step;
        }
    }
}

void shadeSprite(const SpritePatch& source, SpriteSpan::Texels* rows)
{
    const SpritePatch patch = source;
    const Words light = firstTwo(all(patch.light)) << (16 - weightBits - lightBits);
    const Words fog = firstTwo(all(patch.fog)) << (16 - weightBits - 8);
    for (const SpritePatch::Line line : patch.lines) {
        const auto shaded = [=, weight = allWords(line.lowerWeight)](Words upper, Words lower) {
            const Words between = weighted(upper, lower, weight);
            return upperProduct(between, light) + upperProduct(alphasOf(between), fog);
        };
        QRgb* target = (rows++)->data() + SpriteSpan::margin;
        for (int strip = patch.firstStrip; strip < patch.endStrip; ++strip) {
            for (int x = 0; x < groupWidth; x += vectorWidth, target += vectorWidth) {
                const Spread upper = spread(load(&patch.strips[line.upper[strip]][x]));
                const Spread lower = spread(load(&patch.strips[line.lower[strip]][x]));
                store(target,
                      packed(shaded(upper.first, lower.first), shaded(upper.last, lower.last)));
            }
        }
    }
}

/// Blends `over`, which is premultiplied and out of fullWeight, onto `under`.
inline Words covered(Words under, Words over)
{
    const Words left =
        upperProduct(under * allWords(257), allWords(255 * fullWeight) - alphasOf(over));
    return (over + left + allWords(fullWeight / 2)) >> weightBits;
}

void drawSprite(const SpriteSpan& source, const ColumnGroup* groups, QRgb* pixels, qsizetype stride)
{
    const SpriteSpan span = source;
    for (int first = span.left / vectorWidth * vectorWidth; first < span.right;
         first += vectorWidth) {
        // Hidden pixels read the transparent margin.
        std::array<std::uint32_t, vectorWidth> place{};
        place.fill((SpriteSpan::margin - 2) * oneTexel);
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
            const Spread left = texelsAt(span.rows[row].data());
            const Spread right = texelsAt(span.rows[row].data() + 1);
            const Spread under = spread(load(target));
            store(target,
                  packed(covered(under.first, weighted(left.first, right.first, weights.first)),
                         covered(under.last, weighted(left.last, right.last, weights.last))));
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
