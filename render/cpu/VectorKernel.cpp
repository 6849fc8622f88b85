#include "render/cpu/HighwayTargets.h"
#include "render/cpu/Kernel.h"

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/VectorKernel.cpp"
#include <hwy/foreach_target.h>
// This must come after that.
#include <hwy/cache_control.h>
#include <hwy/highway.h>

// Emulated vectors are slower than plain loops, and other processors have not been tried.
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128 || !(HWY_ARCH_X86 || HWY_ARCH_ARM_A64)

namespace raymaze::HWY_NAMESPACE {
namespace {

const Kernel* kernel()
{
    return &plainKernel();
}

} // namespace
} // namespace raymaze::HWY_NAMESPACE

#else

#include "render/cpu/PixelVectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace raymaze::HWY_NAMESPACE {
namespace {

/// As many of a group's columns as fill a vector.
struct Columns {
    Vector of(const auto& lanes) const { return load(&lanes[first]); }
    Vector placesAt(int y) const { return of(group.place) + all(y) * of(group.step); }

    /// Returns the atlas's offset of the texel at each column's place. Far above or below the
    /// wall, where nothing shows, it is some texel nearby.
    Vector offsetsAt(Vector places) const
    {
        const Vector rows = Min(Max(ShiftRight<16>(places), all(-TextureAtlas::texelsAbove)),
                                all(TextureAtlas::size));
        return of(group.texel) + dotOfHalves(rows, all(TextureAtlas::texelBytes));
    }

    const ColumnGroup& group;
    int first;
};

/// Fetches four pixels down column `lane` of each block. Their texels lie side by side in the
/// atlas, so one load fetches them all.
template <int lane>
HWY_INLINE Vector downColumn(const uchar* texels, const volatile std::int32_t* offsets,
                             Vector fractions, const PixelBlock& ramps)
{
    const Vector rows = ShiftRight<16>(Broadcast<lane>(fractions) + ramps[lane]);
    const Vector order = rows * all(TextureAtlas::texelBytes * 0x01010101) + all(0x03020100);
    return TableLookupBytes(loadBlocks([=](int block) { return texels + offsets[block + lane]; }),
                            order);
}

// Every column is in another part of memory, so the processor cannot prefetch them by itself.
HWY_INLINE void prefetch(Columns columns, const uchar* texels, int y)
{
    alignas(32) std::array<std::int32_t, vectorWidth> stored;
    store(&stored, columns.offsetsAt(columns.placesAt(y)));
    const volatile std::int32_t* offsets = stored.data();
    for (int lane = 0; lane < vectorWidth; ++lane) {
        const uchar* texel = texels + offsets[lane];
        hwy::Prefetch(texel);
        hwy::Prefetch(texel + cacheLineBytes);
    }
}

HWY_INLINE void drawColumns(Columns columns, const uchar* texels, int from, int to, QRgb* pixels,
                            qsizetype stride)
{
    const ColumnGroup& group = columns.group;
    const Vector step = columns.of(group.step);
    const Vector fog = columns.of(group.fog);
    const Channels light = factorsOf(spread(columns.of(group.light)));
    const PixelBlock ramps = transposed({Zero(ints), step, step + step, step + step + step});
    const int allTop = group.allTop;
    const int allBottom = group.allBottom;
    // The offsets get a pass of their own, so that no load has to wait for its offset.
    alignas(32) std::array<std::array<std::int32_t, vectorWidth>, bandHeight / blockHeight>
        allOffsets;
    const Vector fourSteps = ShiftLeft<2>(step);
    Vector places = columns.placesAt(from);
    Vector later = places;
    for (auto& offsets : allOffsets) {
        store(&offsets, columns.offsetsAt(later));
        later += fourSteps;
    }
    for (int y = from; y < to; y += blockHeight) {
        const std::int32_t* offsets = allOffsets[unsigned(y - from) / blockHeight].data();
        const Vector fractions = places & all(oneTexel - 1);
        places += fourSteps;
        PixelBlock rows = transposed({downColumn<0>(texels, offsets, fractions, ramps),
                                      downColumn<1>(texels, offsets, fractions, ramps),
                                      downColumn<2>(texels, offsets, fractions, ramps),
                                      downColumn<3>(texels, offsets, fractions, ramps)});
        for (Vector& row : rows)
            row = fogged(lit(row, light), fog);
        if (y < allTop || y + blockHeight > allBottom) [[unlikely]] {
            for (int row = 0; row < blockHeight; ++row) {
                const auto shows = AndNot(columns.of(group.top) > all(y + row),
                                          columns.of(group.bottom) > all(y + row));
                rows[row] = IfThenElse(shows, rows[row], load(pixels + row * stride));
            }
        }
        for (const Vector row : rows) {
            store(pixels, row);
            hwy::Prefetch(pixels + prefetchedPixels);
            pixels += stride;
        }
    }
}

void drawWalls(const ColumnGroup& group, const uchar* texels, int from, int to, QRgb* pixels,
               qsizetype stride)
{
    for (int first = 0; first < groupWidth; first += vectorWidth) {
        prefetch({(&group)[groupsFetchedAhead], first}, texels, from);
        drawColumns({group, first}, texels, from, to, pixels + first, stride);
    }
}

void lookUpLights(const LightLine& source, QRgb* lights)
{
    constexpr int shift = coordinateBits - LightMap::pointsPerSquareBits;
    const LightLine line = source;
    const Vector side = all(LightMap::pointsASide);
    const Vector last = all(LightMap::pointsASide - 1);
    const Words visibility = Set(words, std::int16_t(line.visibility));
    for (int first = 0; first < line.count; first += vectorWidth) {
        const Vector x = ramp(line.x + line.xStep * first, line.xStep);
        const Vector y = ramp(line.y + line.yStep * first, line.yStep);
        const Vector west = ShiftRight<shift>(x) & last;
        const Vector east = (west + all(1)) & last;
        const auto along = [&](int down) HWY_ATTR {
            const Vector row = dotOfHalves((ShiftRight<shift>(y) + all(down)) & last, side);
            return mixed(gather(line.points, row + west), gather(line.points, row + east),
                         weightsOf<shift>(x));
        };
        store(lights + first,
              lit(mixed(along(0), along(1), weightsOf<shift>(y)), {visibility, visibility}));
    }
}

HWY_INLINE Vector squareAt(Vector coordinates)
{
    return ShiftRight<coordinateBits>(coordinates) & all(LightMap::squaresASide - 1);
}

/// Finds the offset of each pixel's texel in the row's level.
HWY_INLINE void findTexels(const PlaneSpan& span, const Row& row, std::uint32_t* offsets)
{
    // Both coordinates are worked on at once: x in the lower 16 bits of a lane, and y in the upper.
    const Words sizes = BitCast(
        words, all(TextureAtlas::size >> row.xLevel | TextureAtlas::size >> row.yLevel << 16));
    const Vector strides = all(span.level.columnBytes | TextureAtlas::texelBytes << 16);
    FixedCoordinate firstX = row.x + row.xStep * span.firstGroup * groupWidth;
    FixedCoordinate firstY = row.y + row.yStep * span.firstGroup * groupWidth;
    Vector x = ramp(firstX, row.xStep);
    Vector y = ramp(firstY, row.yStep);
    const auto materialAt = [&span](FixedCoordinate atX, FixedCoordinate atY) {
        return span.materials[Frame::squareIndex(atX, atY)] * span.level.materialBytes;
    };
    Vector material = all(materialAt(firstX, firstY));
    for (int group = 0; group < span.groups; ++group) {
        const FixedCoordinate nextX = firstX + row.xStep * groupWidth;
        const FixedCoordinate nextY = firstY + row.yStep * groupWidth;
        // Most groups lie in one square, which saves a gather.
        const bool leavesSquare = ((firstX ^ nextX) | (firstY ^ nextY)) >> coordinateBits != 0;
        for (int first = 0; first < groupWidth; first += vectorWidth, offsets += vectorWidth) {
            if (leavesSquare) {
                const Vector square =
                    squareAt(x) + dotOfHalves(squareAt(y), all(LightMap::squaresASide));
                material = gather(span.materials, square) * all(span.level.materialBytes);
            }
            const Words inSquare = OddEven(BitCast(words, ShiftLeft<32 - coordinateBits>(y)),
                                           BitCast(words, ShiftRight<coordinateBits - 16>(x)));
            store(offsets,
                  material + dotOfHalves(BitCast(ints, upperProduct(inSquare, sizes)), strides));
            x += all(row.xStep * vectorWidth);
            y += all(row.yStep * vectorWidth);
        }
        if (leavesSquare)
            material = all(materialAt(nextX, nextY));
        firstX = nextX;
        firstY = nextY;
    }
}

void prefetchPlane(const PlaneSpan& span, int lane)
{
    // One pixel of each group makes a row that is eight times as sparse.
    Row row = *span.row;
    row.x += row.xStep * (span.firstGroup * groupWidth + lane);
    row.y += row.yStep * (span.firstGroup * groupWidth + lane);
    row.xStep *= groupWidth;
    row.yStep *= groupWidth;
    PlaneSpan sparse = span;
    sparse.firstGroup = 0;
    sparse.groups = roundedUp(span.groups, groupWidth) / groupWidth;
    alignas(32) std::array<std::uint32_t, roundedUp(PlaneSpan::longest, groupWidth)> offsets;
    findTexels(sparse, row, offsets.data());
    for (int group = 0; group < span.groups; ++group)
        hwy::Prefetch(span.texels + span.level.start + offsets[group]);
}

// This takes two passes, so that no load has to wait for its index.
void drawPlane(const PlaneSpan& source, QRgb* pixels)
{
    // Copying tells the compiler that writing pixels cannot change these.
    const PlaneSpan span = source;
    const Row row = *span.row;
    alignas(32) std::array<std::uint32_t, PlaneSpan::longest * groupWidth> offsets;
    findTexels(span, row, offsets.data());

    constexpr unsigned shareOfAPixel = 32'768 / groupWidth;
    const uchar* level = span.texels + span.level.start;
    const volatile std::uint32_t* offset = offsets.data();
    pixels += span.firstGroup * groupWidth;
    Words lightAfter = spread(all(span.lights[0])).low;
    for (int group = 0; group < span.groups; ++group) {
        const Words before = lightAfter;
        lightAfter = spread(all(span.lights[group + 1])).low;
        const Words change = lightAfter - before;
        for (int first = 0; first < groupWidth; first += vectorWidth) {
            const Channels shares = forEachChannel(ramp(first * shareOfAPixel, shareOfAPixel));
            const Channels light{before + MulFixedPoint15(change, shares.low),
                                 before + MulFixedPoint15(change, shares.high)};
            const Vector texels =
                gathered([=](int lane) { return TextureAtlas::texelAt(level + offset[lane]); });
            store(pixels, fogged(lit(texels, factorsOf(light)), all(row.fog)));
            pixels += vectorWidth;
            offset += vectorWidth;
        }
    }
}

/// Applies light and fog to premultiplied channels that are out of fullWeight.
HWY_INLINE Words shaded(Words channels, Words light, Words fog)
{
    return upperProduct(channels, light) + upperProduct(alphasOf(channels), fog);
}

void shadeSprite(const SpritePatch& source, SpriteSpan::Texels* rows)
{
    const SpritePatch patch = source;
    const Words light = ShiftLeft<16 - weightBits - lightBits>(spread(all(patch.light)).low);
    const Words fog = ShiftLeft<16 - weightBits - 8>(spread(all(patch.fog)).low);
    for (const SpritePatch::Line line : patch.lines) {
        const Words weights =
            Set(words, std::int16_t(line.lowerWeight << 8 | (fullWeight - line.lowerWeight)));
        QRgb* target = (rows++)->data() + SpriteSpan::margin;
        for (int strip = patch.firstStrip; strip < patch.endStrip; ++strip) {
            const int stored = patch.mirroredFrom ? *patch.mirroredFrom - strip : strip;
            for (int x = 0; x < groupWidth; x += vectorWidth, target += vectorWidth) {
                const auto texelsOf = [&](const std::uint16_t* row) HWY_ATTR {
                    const SpriteImage::Strip& texels = patch.strips[row[stored]];
                    return patch.mirroredFrom
                               ? Reverse(ints, load(&texels[groupWidth - vectorWidth - x]))
                               : load(&texels[x]);
                };
                const Channels between = weighted(
                    interleaved(texelsOf(line.upper), texelsOf(line.lower)), {weights, weights});
                store(target,
                      packed({shaded(between.low, light, fog), shaded(between.high, light, fog)}));
            }
        }
    }
}

/// Fetches each pixel's texel and the next one, from a vector of texels or, if `reachesFar`, from
/// two. `along` is each pixel's place, counted from the first texel.
template <bool reachesFar>
struct Picker {
    Picker(Vector along, int /*alongAtSecondBlock*/)
        : index(IndicesFromVec(ints, ShiftRight<16>(along) & all(vectorWidth - 1)))
        , isFar(along > all(vectorWidth * oneTexel - 1))
    {}

    Vector pick(const QRgb* texels) const
    {
        const Vector nearby = TableLookupLanes(load(texels), index);
        return reachesFar
                   ? IfThenElse(isFar, TableLookupLanes(load(texels + vectorWidth), index), nearby)
                   : nearby;
    }

    Channels pairsFrom(const QRgb* texels) const
    {
        return interleaved(pick(texels), pick(texels + 1));
    }

    decltype(IndicesFromVec(ints, Vector())) index;
    Mask<decltype(ints)> isFar;
};

/// A faster Picker, for a sprite so large that four pixels need no more than four texels.
struct ClosePicker {
    static constexpr int longestStep = oneTexel * 2 / 3;

    ClosePicker(Vector along, int alongAtSecondBlock)
        : secondBlock(alongAtSecondBlock >> 16), order(orderOf(ShiftRight<16>(along)))
    {}

    static Channels orderOf(Vector texels)
    {
        const Vector left = (texels - Broadcast<0>(texels)) * all(0x04040404) + all(0x03020100);
        return interleaved(left, left + all(0x04040404));
    }

    Channels pairsFrom(const QRgb* texels) const
    {
        const Vector blocks = loadBlocks([=, this](int lane) {
            return reinterpret_cast<const uchar*>(texels + (lane == 0 ? 0 : secondBlock));
        });
        return {TableLookupBytes(blocks, order.low), TableLookupBytes(blocks, order.high)};
    }

    int secondBlock;
    Channels order;
};

template <typename TexelPicker>
void drawSpriteBlocks(SpriteSpan span, const ColumnGroup* groups, QRgb* pixels, qsizetype stride)
{
    constexpr RebindToFloat<decltype(ints)> floats;
    const Vector steps = ramp(0, span.step);
    for (int x = span.left / vectorWidth * vectorWidth; x < span.right; x += vectorWidth) {
        const auto isInSpan = AndNot(all(span.left) > ramp(x, 1), all(span.right) > ramp(x, 1));
        const auto isNearer =
            Set(floats, span.depth) < LoadU(floats, &groups[x / groupWidth].depth[x % groupWidth]);
        const Vector shows = VecFromMask(ints, And(isInSpan, RebindMask(ints, isNearer)));
        const int place = span.place + (x - span.left) * span.step;
        const Vector along = all(place & (oneTexel - 1)) + steps;
        const TexelPicker picker(along, (place & (oneTexel - 1)) + 4 * span.step);
        // Masking out both weights makes a pixel transparent.
        const Channels pairs = weightsOf<16>(along);
        const Channels masks = interleaved(shows, shows);
        const Channels weights{pairs.low & masks.low, pairs.high & masks.high};
        QRgb* target = pixels + x;
        for (int row = 0; row < span.rowCount; ++row, target += stride) {
            const QRgb* texels = span.rows[row].data() + (place >> 16);
            store(target, covered(load(target), weighted(picker.pairsFrom(texels), weights)));
        }
    }
}

void drawSprite(const SpriteSpan& span, const ColumnGroup* groups, QRgb* pixels, qsizetype stride)
{
    if (span.step <= ClosePicker::longestStep)
        drawSpriteBlocks<ClosePicker>(span, groups, pixels, stride);
    else if (span.step <= oneTexel)
        drawSpriteBlocks<Picker<false>>(span, groups, pixels, stride);
    else
        drawSpriteBlocks<Picker<true>>(span, groups, pixels, stride);
}

const Kernel* kernel()
{
    static constexpr Kernel loops{drawWalls,     lookUpLights, drawPlane,
                                  prefetchPlane, shadeSprite,  drawSprite};
    return &loops;
}

} // namespace
} // namespace raymaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

#if HWY_ONCE
namespace raymaze {

HWY_EXPORT(kernel);

const Kernel& fastestKernel()
{
    return *HWY_DYNAMIC_DISPATCH(kernel)();
}

} // namespace raymaze
#endif
