#include "render/cpu/Kernel.h"

#if defined(Q_PROCESSOR_X86_64) && !defined(_M_ARM64EC)

#include "render/cpu/Avx2.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace raymaze {
namespace avx2 {
namespace {

bool isSupported()
{
#ifdef Q_OS_WIN
    constexpr DWORD avx2InstructionsAvailable = 40;
    return IsProcessorFeaturePresent(avx2InstructionsAvailable);
#else
    return __builtin_cpu_supports("avx2");
#endif
}

/// Returns the atlas's offset of the texel at each column's place. Far above or below the wall,
/// where nothing shows, it is some texel nearby.
RAYMAZE_AVX2 inline __m256i offsetsAt(const ColumnGroup& group, __m256i places)
{
    const __m256i rows = _mm256_min_epi32(
        _mm256_max_epi32(_mm256_srai_epi32(places, 16), all(-TextureAtlas::texelsAbove)),
        all(TextureAtlas::size));
    return _mm256_add_epi32(load(&group.texel),
                            _mm256_madd_epi16(rows, all(TextureAtlas::texelBytes)));
}

RAYMAZE_AVX2 inline __m256i placesAt(const ColumnGroup& group, int y)
{
    return _mm256_add_epi32(load(&group.place), _mm256_mullo_epi32(all(y), load(&group.step)));
}

/// Fetches four pixels down column `lane`, and four down column `lane` + 4. Their texels lie side
/// by side in the atlas, so one load fetches them all.
template <int lane>
RAYMAZE_AVX2 inline Eight columnPair(const uchar* texels, const volatile std::int32_t* offsets,
                                     __m256i fractions, const PixelBlock& ramps)
{
    const __m256i places =
        _mm256_add_epi32(_mm256_shuffle_epi32(fractions, lane * 0b01010101), ramps[lane].pixels);
    const __m128i wholeParts =
        _mm_setr_epi8(2, 2, 2, 2, 6, 6, 6, 6, 10, 10, 10, 10, 14, 14, 14, 14);
    const __m256i rows = _mm256_shuffle_epi8(places, _mm256_broadcastsi128_si256(wholeParts));
    const __m256i bytes = _mm256_add_epi32(
        _mm256_mullo_epi16(rows, _mm256_set1_epi16(TextureAtlas::texelBytes)), all(0x03020100));
    return {
        _mm256_shuffle_epi8(loadHalves(texels + offsets[lane], texels + offsets[lane + 4]), bytes)};
}

// Every column is in another part of memory, so the processor cannot prefetch them by itself.
RAYMAZE_AVX2 inline void prefetchColumns(const ColumnGroup& group, const uchar* texels, int y)
{
    alignas(32) ColumnGroup::Lanes stored;
    store(&stored, offsetsAt(group, placesAt(group, y)));
    const volatile std::int32_t* offsets = stored.data();
    for (int lane = 0; lane < groupWidth; ++lane) {
        const auto* texel = reinterpret_cast<const char*>(texels + offsets[lane]);
        _mm_prefetch(texel, _MM_HINT_T0);
        _mm_prefetch(texel + cacheLineBytes, _MM_HINT_T0);
    }
}

RAYMAZE_AVX2 void drawWalls(const ColumnGroup& group, const uchar* texels, int from, int to,
                            QRgb* pixels, qsizetype stride)
{
    prefetchColumns((&group)[groupsFetchedAhead], texels, from);
    const __m256i step = load(&group.step);
    const __m256i fog = load(&group.fog);
    const Channels light = factorsOf(spread(load(&group.light)));
    const __m256i twoSteps = _mm256_add_epi32(step, step);
    const PixelBlock ramps = transposed(
        {Eight{all(0)}, Eight{step}, Eight{twoSteps}, Eight{_mm256_add_epi32(twoSteps, step)}});
    const int allTop = group.allTop;
    const int allBottom = group.allBottom;
    // The offsets get a pass of their own, so that no load has to wait for its offset.
    alignas(32) std::array<ColumnGroup::Lanes, bandHeight / blockHeight> allOffsets;
    const __m256i fourSteps = _mm256_add_epi32(twoSteps, twoSteps);
    __m256i places = placesAt(group, from);
    __m256i later = places;
    for (ColumnGroup::Lanes& offsets : allOffsets) {
        store(&offsets, offsetsAt(group, later));
        later = _mm256_add_epi32(later, fourSteps);
    }
    for (int y = from; y < to; y += blockHeight) {
        const ColumnGroup::Lanes& offsets = allOffsets[unsigned(y - from) / blockHeight];
        const __m256i fractions = _mm256_and_si256(places, all(oneTexel - 1));
        places = _mm256_add_epi32(places, fourSteps);
        const PixelBlock rows =
            transposed({columnPair<0>(texels, offsets.data(), fractions, ramps),
                        columnPair<1>(texels, offsets.data(), fractions, ramps),
                        columnPair<2>(texels, offsets.data(), fractions, ramps),
                        columnPair<3>(texels, offsets.data(), fractions, ramps)});
        const bool isAllWall = y >= allTop && y + blockHeight <= allBottom;
        for (int row = 0; row < blockHeight; ++row, pixels += stride) {
            // The fog's alpha makes the result opaque.
            __m256i wall = _mm256_adds_epu8(lit(rows[row].pixels, light), fog);
            if (!isAllWall) {
                const __m256i shows =
                    _mm256_andnot_si256(_mm256_cmpgt_epi32(load(&group.top), all(y + row)),
                                        _mm256_cmpgt_epi32(load(&group.bottom), all(y + row)));
                wall = _mm256_blendv_epi8(load(pixels), wall, shows);
            }
            store(pixels, wall);
            _mm_prefetch(reinterpret_cast<const char*>(pixels + prefetchedPixels), _MM_HINT_T0);
        }
    }
}

RAYMAZE_AVX2 void lookUpLights(const LightLine& source, QRgb* lights)
{
    constexpr int shift = coordinateBits - LightMap::pointsPerSquareBits;
    constexpr int side = LightMap::pointsASide;
    const LightLine line = source;
    const __m256i visibility = _mm256_set1_epi16(short(line.visibility));
    for (int first = 0; first < line.count; first += groupWidth) {
        const __m256i x = ramp(line.x + line.xStep * first, line.xStep);
        const __m256i y = ramp(line.y + line.yStep * first, line.yStep);
        const __m256i west = _mm256_and_si256(_mm256_srli_epi32(x, shift), all(side - 1));
        const __m256i east = _mm256_and_si256(_mm256_add_epi32(west, all(1)), all(side - 1));
        std::array<Eight, 2> rows;
        for (const int down : {0, 1}) {
            const __m256i row = _mm256_madd_epi16(
                _mm256_and_si256(_mm256_add_epi32(_mm256_srli_epi32(y, shift), all(down)),
                                 all(side - 1)),
                all(side));
            rows[down] = {mixed(gather(line.points, _mm256_add_epi32(row, west)),
                                gather(line.points, _mm256_add_epi32(row, east)),
                                weightsOf(x, shift))};
        }
        store(lights + first, lit(mixed(rows[0].pixels, rows[1].pixels, weightsOf(y, shift)),
                                  {visibility, visibility}));
    }
}

RAYMAZE_AVX2 inline __m256i squareAt(__m256i coordinates)
{
    return _mm256_and_si256(_mm256_srli_epi32(coordinates, coordinateBits),
                            all(LightMap::squaresASide - 1));
}

/// Finds the offset of each pixel's texel in the row's level.
RAYMAZE_AVX2 inline void findTexels(const PlaneSpan& span, const Row& row, std::uint32_t* offsets)
{
    // Both coordinates are worked on at once: x in the lower 16 bits of a lane, and y in the upper.
    const __m256i sizes =
        all(TextureAtlas::size >> row.xLevel | TextureAtlas::size >> row.yLevel << 16);
    const __m256i bytes = all(span.level.columnBytes | TextureAtlas::texelBytes << 16);
    const __m256i materialBytes = all(span.level.materialBytes);
    FixedCoordinate firstX = row.x + row.xStep * span.firstGroup * groupWidth;
    FixedCoordinate firstY = row.y + row.yStep * span.firstGroup * groupWidth;
    __m256i x = ramp(firstX, row.xStep);
    __m256i y = ramp(firstY, row.yStep);
    const auto materialAt = [&span](FixedCoordinate atX, FixedCoordinate atY) {
        return span.materials[Frame::squareIndex(atX, atY)] * span.level.materialBytes;
    };
    __m256i material = all(materialAt(firstX, firstY));
    for (int group = 0; group < span.groups; ++group) {
        const FixedCoordinate nextX = firstX + row.xStep * groupWidth;
        const FixedCoordinate nextY = firstY + row.yStep * groupWidth;
        __m256i materials = material;
        // Most groups lie in one square, which saves a gather.
        if (((firstX ^ nextX) | (firstY ^ nextY)) >> coordinateBits != 0) {
            const __m256i square = _mm256_add_epi32(
                squareAt(x), _mm256_madd_epi16(squareAt(y), all(LightMap::squaresASide)));
            materials = _mm256_mullo_epi32(gather(span.materials, square), materialBytes);
            material = all(materialAt(nextX, nextY));
        }
        const __m256i inSquare =
            _mm256_blend_epi16(_mm256_srli_epi32(x, coordinateBits - 16),
                               _mm256_slli_epi32(y, 32 - coordinateBits), 0b10101010);
        store(offsets + group * groupWidth,
              _mm256_add_epi32(materials,
                               _mm256_madd_epi16(_mm256_mulhi_epu16(inSquare, sizes), bytes)));
        x = _mm256_add_epi32(x, all(row.xStep * groupWidth));
        y = _mm256_add_epi32(y, all(row.yStep * groupWidth));
        firstX = nextX;
        firstY = nextY;
    }
}

// This takes two passes, so that no load has to wait for its index.
RAYMAZE_AVX2 void drawPlane(const PlaneSpan& source, QRgb* pixels)
{
    // Copying tells the compiler that writing pixels cannot change these.
    const PlaneSpan span = source;
    const Row row = *span.row;
    const Channels shares = forEachChannel(ramp(0, 32'768 / groupWidth));
    __m256i lightAfter = spread(all(span.lights[0])).low;
    alignas(32) std::array<std::uint32_t, PlaneSpan::longest * groupWidth> offsets;
    findTexels(span, row, offsets.data());
    const uchar* level = span.texels + span.level.start;
    for (int group = 0; group < span.groups; ++group) {
        const __m256i before = lightAfter;
        lightAfter = spread(all(span.lights[group + 1])).low;
        const __m256i change = _mm256_sub_epi16(lightAfter, before);
        const Channels light{_mm256_add_epi16(before, _mm256_mulhrs_epi16(change, shares.low)),
                             _mm256_add_epi16(before, _mm256_mulhrs_epi16(change, shares.high))};
        const volatile std::uint32_t* offset = &offsets[group * groupWidth];
        const __m256i texels =
            gathered([=](int lane) { return TextureAtlas::texelAt(level + offset[lane]); });
        store(pixels + (span.firstGroup + group) * groupWidth,
              _mm256_adds_epu8(lit(texels, factorsOf(light)), all(row.fog)));
    }
}

/// Filters four pixels between two interleaved() rows, and applies light and fog.
RAYMAZE_AVX2 inline __m256i shadedBetween(__m256i pairs, __m256i weights, __m256i light,
                                          __m256i fog)
{
    const __m256i between = _mm256_maddubs_epi16(pairs, weights);
    return _mm256_add_epi16(_mm256_mulhi_epu16(between, light),
                            _mm256_mulhi_epu16(alphasOf(between), fog));
}

RAYMAZE_AVX2 void shadeSprite(const SpritePatch& source, SpriteSpan::Texels* rows)
{
    const SpritePatch patch = source;
    const __m256i light =
        _mm256_slli_epi16(spread(all(patch.light)).low, 16 - weightBits - lightBits);
    const __m256i fog = _mm256_slli_epi16(spread(all(patch.fog)).low, 16 - weightBits - 8);
    for (const SpritePatch::Line line : patch.lines) {
        const __m256i weights =
            _mm256_set1_epi16(short(line.lowerWeight << 8 | (fullWeight - line.lowerWeight)));
        QRgb* target = (rows++)->data() + SpriteSpan::margin;
        for (int strip = patch.firstStrip; strip < patch.endStrip; ++strip, target += groupWidth) {
            const Channels pairs = interleaved(load(&patch.strips[line.upper[strip]]),
                                               load(&patch.strips[line.lower[strip]]));
            store(target, _mm256_packus_epi16(shadedBetween(pairs.low, weights, light, fog),
                                              shadedBetween(pairs.high, weights, light, fog)));
        }
    }
}

/// Fetches each pixel's texel and the next one. `along` is each pixel's place, counted from the
/// group's first texel.
template <bool reachesFar>
struct Picker {
    RAYMAZE_AVX2 Picker(__m256i along, int /*alongAtMiddle*/) : index(_mm256_srli_epi32(along, 16))
    {}

    RAYMAZE_AVX2 Channels pairsFrom(const QRgb* texels) const
    {
        return interleaved(pick<reachesFar>(texels, index), pick<reachesFar>(texels + 1, index));
    }

    __m256i index;
};

/// A faster Picker, for a sprite so large that four pixels need no more than four texels.
struct ClosePicker {
    static constexpr int longestStep = oneTexel * 2 / 3;

    RAYMAZE_AVX2 ClosePicker(__m256i along, int alongAtMiddle) : middle(alongAtMiddle >> 16)
    {
        const __m256i whole = _mm256_srli_epi32(along, 16);
        const __m256i inHalf = _mm256_sub_epi32(whole, _mm256_shuffle_epi32(whole, 0));
        const __m256i bytes =
            _mm256_add_epi32(_mm256_mullo_epi32(inHalf, all(0x04040404)), all(0x03020100));
        order = interleaved(bytes, _mm256_add_epi32(bytes, all(0x04040404)));
    }

    RAYMAZE_AVX2 Channels pairsFrom(const QRgb* texels) const
    {
        const __m256i halves = loadHalves(texels, texels + middle);
        return {_mm256_shuffle_epi8(halves, order.low), _mm256_shuffle_epi8(halves, order.high)};
    }

    int middle;
    Channels order{};
};

template <typename TexelPicker>
RAYMAZE_AVX2 void drawSpriteBlocks(SpriteSpan span, const ColumnGroup* groups, QRgb* pixels,
                                   qsizetype stride)
{
    const __m256i steps = ramp(0, span.step);
    for (int x = span.left / groupWidth * groupWidth; x < span.right; x += groupWidth) {
        const __m256i columns = _mm256_add_epi32(lanes(), all(x));
        const __m256i inSpan = _mm256_andnot_si256(_mm256_cmpgt_epi32(all(span.left), columns),
                                                   _mm256_cmpgt_epi32(all(span.right), columns));
        const __m256 isNearer =
            _mm256_cmp_ps(_mm256_set1_ps(span.depth),
                          _mm256_loadu_ps(groups[x / groupWidth].depth.data()), _CMP_LT_OQ);
        const __m256i shows = _mm256_and_si256(inSpan, _mm256_castps_si256(isNearer));
        const int place = span.place + (x - span.left) * span.step;
        const __m256i along = _mm256_add_epi32(all(place & (oneTexel - 1)), steps);
        const TexelPicker picker(along, (place & (oneTexel - 1)) + groupWidth / 2 * span.step);
        // Masking out both weights makes a pixel transparent.
        const Channels pairs = weightsOf(along, 16);
        const Channels masks = interleaved(shows, shows);
        const Channels weights{_mm256_and_si256(pairs.low, masks.low),
                               _mm256_and_si256(pairs.high, masks.high)};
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

} // namespace
} // namespace avx2

const Kernel* avx2Kernel()
{
    static constexpr Kernel kernel{avx2::drawWalls, avx2::lookUpLights, avx2::drawPlane,
                                   avx2::shadeSprite, avx2::drawSprite};
    return avx2::isSupported() ? &kernel : nullptr;
}

} // namespace raymaze

#else

const raymaze::Kernel* raymaze::avx2Kernel()
{
    return nullptr;
}

#endif
