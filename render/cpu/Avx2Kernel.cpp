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

// Eight pixels down a column come from texels that lie side by side in the atlas, so one load
// fetches them all. Eight such columns are then turned into rows.
template <bool reachesFar>
RAYMAZE_AVX2 void drawWallBlocks(const ColumnGroup& group, const QRgb* texels, int from, int to,
                                 QRgb* pixels, qsizetype stride)
{
    const __m256i step = load(&group.step);
    const __m256i fog = load(&group.fog);
    const Channels light = factorsOf(spread(load(&group.light)));
    Block ramps;
    for (int lane = 0; lane < groupWidth; ++lane)
        ramps[lane] = {ramp(0, group.step[lane])};
    __m256i place = _mm256_add_epi32(load(&group.place), _mm256_mullo_epi32(all(from), step));
    for (int y = from; y < to; y += groupWidth) {
        const __m256i whole = _mm256_min_epi32(
            _mm256_max_epi32(_mm256_srai_epi32(place, 16), all(0)), all(TextureAtlas::size));
        alignas(32) std::array<ColumnGroup::Lanes, 2> stored;
        store(&stored[0], _mm256_add_epi32(load(&group.texel), whole));
        store(&stored[1], _mm256_sub_epi32(place, _mm256_slli_epi32(whole, 16)));
        // Volatile for the same reason as in gather().
        const volatile std::int32_t* first = stored[0].data();
        const volatile std::int32_t* fraction = stored[1].data();
        place = _mm256_add_epi32(place, _mm256_slli_epi32(step, 3));

        Block block;
        for (int lane = 0; lane < groupWidth; ++lane) {
            const __m256i down = _mm256_add_epi32(all(fraction[lane]), ramps[lane].pixels);
            block[lane] = {pick<reachesFar>(texels + first[lane], _mm256_srli_epi32(down, 16))};
        }
        transpose(block);
        const bool isAllWall = y >= group.allTop && y + groupWidth <= group.allBottom;
        for (int row = 0; row < groupWidth; ++row) {
            // The fog's alpha makes the result opaque.
            __m256i wall = _mm256_adds_epu8(lit(block[row].pixels, light), fog);
            QRgb* target = pixels + (y + row) * stride;
            if (!isAllWall) {
                const __m256i shows =
                    _mm256_andnot_si256(_mm256_cmpgt_epi32(load(&group.top), all(y + row)),
                                        _mm256_cmpgt_epi32(load(&group.bottom), all(y + row)));
                wall = _mm256_blendv_epi8(load(target), wall, shows);
            }
            store(target, wall);
            _mm_prefetch(reinterpret_cast<const char*>(target + prefetchedPixels), _MM_HINT_T0);
        }
    }
}

RAYMAZE_AVX2 void drawWalls(const ColumnGroup& group, const QRgb* texels, int from, int to,
                            QRgb* pixels, qsizetype stride)
{
    // Every column is in another page of memory, so the processor cannot foresee what comes.
    const ColumnGroup& later = (&group)[2];
    for (int lane = 0; lane < groupWidth; ++lane) {
        const int first =
            std::clamp((later.place[lane] + from * later.step[lane]) >> 16, 0, TextureAtlas::size);
        const QRgb* column = texels + later.texel[lane] + first;
        _mm_prefetch(reinterpret_cast<const char*>(column), _MM_HINT_T0);
        _mm_prefetch(reinterpret_cast<const char*>(column + 16), _MM_HINT_T0);
    }
    const auto draw = group.longestStep > oneTexel ? drawWallBlocks<true> : drawWallBlocks<false>;
    draw(group, texels, from, to, pixels, stride);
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

RAYMAZE_AVX2 inline __m256i texelAt(__m256i coordinates, __m256i shift)
{
    return _mm256_srlv_epi32(_mm256_slli_epi32(coordinates, 32 - coordinateBits), shift);
}

RAYMAZE_AVX2 inline __m256i squareAt(__m256i coordinates)
{
    return _mm256_and_si256(_mm256_srli_epi32(coordinates, coordinateBits),
                            all(LightMap::squaresASide - 1));
}

/// The atlas index of each pixel of some groups.
RAYMAZE_AVX2 inline void findTexels(const Row& row, const std::int32_t* materials, int firstGroup,
                                    int groups, std::uint32_t* indices)
{
    const __m256i xShift = all(32 - TextureAtlas::sizeBits + row.xLevel);
    const __m256i yShift = all(32 - TextureAtlas::sizeBits + row.yLevel);
    FixedCoordinate firstX = row.x + row.xStep * firstGroup * groupWidth;
    FixedCoordinate firstY = row.y + row.yStep * firstGroup * groupWidth;
    __m256i x = ramp(firstX, row.xStep);
    __m256i y = ramp(firstY, row.yStep);
    __m256i sheet = all(materials[Frame::squareIndex(firstX, firstY)] * TextureAtlas::sheetTexels);
    for (int group = 0; group < groups; ++group) {
        const FixedCoordinate nextX = firstX + row.xStep * groupWidth;
        const FixedCoordinate nextY = firstY + row.yStep * groupWidth;
        __m256i sheets = sheet;
        // Most groups lie in one square, which saves a gather.
        if (((firstX ^ nextX) | (firstY ^ nextY)) >> coordinateBits != 0) {
            const __m256i square = _mm256_add_epi32(
                squareAt(x), _mm256_madd_epi16(squareAt(y), all(LightMap::squaresASide)));
            sheets = _mm256_mullo_epi32(gather(materials, square), all(TextureAtlas::sheetTexels));
            sheet = all(materials[Frame::squareIndex(nextX, nextY)] * TextureAtlas::sheetTexels);
        }
        const __m256i column = _mm256_madd_epi16(texelAt(x, xShift), all(TextureAtlas::stride));
        store(indices + group * groupWidth,
              _mm256_add_epi32(_mm256_add_epi32(sheets, column), texelAt(y, yShift)));
        x = _mm256_add_epi32(x, all(row.xStep * groupWidth));
        y = _mm256_add_epi32(y, all(row.yStep * groupWidth));
        firstX = nextX;
        firstY = nextY;
    }
}

// In two passes, so that no load has to wait for its index.
RAYMAZE_AVX2 void drawPlane(const PlaneSpan& source, QRgb* pixels)
{
    // Copies, so that the compiler knows that writing pixels cannot change them.
    const PlaneSpan span = source;
    const Row row = *span.row;
    const Channels shares = forEachChannel(ramp(0, 32'768 / groupWidth));
    __m256i lightAfter = spread(all(span.lights[0])).low;
    alignas(32) std::array<std::uint32_t, PlaneSpan::longest * groupWidth> indices;
    findTexels(row, span.materials, span.firstGroup, span.groups, indices.data());
    for (int group = 0; group < span.groups; ++group) {
        const __m256i before = lightAfter;
        lightAfter = spread(all(span.lights[group + 1])).low;
        const __m256i change = _mm256_sub_epi16(lightAfter, before);
        const Channels light{_mm256_add_epi16(before, _mm256_mulhrs_epi16(change, shares.low)),
                             _mm256_add_epi16(before, _mm256_mulhrs_epi16(change, shares.high))};
        const __m256i texels = gather(span.texels, &indices[group * groupWidth]);
        store(pixels + (span.firstGroup + group) * groupWidth,
              _mm256_adds_epu8(lit(texels, factorsOf(light)), all(row.fog)));
    }
}

RAYMAZE_AVX2 void shadeSprite(const SpriteLine& source, QRgb* shaded)
{
    const SpriteLine line = source;
    const Channels weights = weightPairs(all(line.lowerWeight));
    const Channels light = factorsOf(spread(all(line.light)));
    const Channels fog = spread(all(line.fog));
    for (int x = 0; x < line.count; x += groupWidth) {
        const __m256i texels =
            lit(mixed(load(line.upper + x), load(line.lower + x), weights), light);
        store(shaded + x, _mm256_adds_epu8(texels, lit(alphasOf(texels), fog)));
    }
}

/// Fetches each pixel's texel with the one after it, for a group that starts `along` into the
/// first.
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

/// The same for a sprite so large that four pixels need no more than four texels.
struct ClosePicker {
    static constexpr int longestStep = oneTexel * 2 / 3;

    RAYMAZE_AVX2 ClosePicker(__m256i along, int alongAtMiddle) : middle(alongAtMiddle >> 16)
    {
        const __m256i whole = _mm256_srli_epi32(along, 16);
        const __m256i inHalf = _mm256_sub_epi32(whole, _mm256_shuffle_epi32(whole, 0));
        const __m256i bytes =
            _mm256_add_epi32(alphasOf(_mm256_slli_epi32(inHalf, 26)), all(0x03020100));
        order = interleaved(bytes, _mm256_add_epi32(bytes, all(0x04040404)));
    }

    RAYMAZE_AVX2 Channels pairsFrom(const QRgb* texels) const
    {
        const __m256i halves =
            _mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(texels + middle),
                                reinterpret_cast<const __m128i*>(texels));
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
        // No weight at all makes a pixel transparent.
        const Channels pairs = weightsOf(along, 16);
        const Channels masks = interleaved(shows, shows);
        const Channels weights{_mm256_and_si256(pairs.low, masks.low),
                               _mm256_and_si256(pairs.high, masks.high)};
        QRgb* target = pixels + x;
        for (int row = 0; row < span.rowCount; ++row, target += stride) {
            const QRgb* texels = span.rows[row].data() + (place >> 16);
            const __m256i over = mixed(picker.pairsFrom(texels), weights);
            const bool isOpaque = _mm256_testc_si256(over, all(0xFF000000)) != 0;
            store(target, isOpaque ? over : covered(load(target), over));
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
