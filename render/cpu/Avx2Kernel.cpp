#include "render/cpu/Kernel.h"

#if defined(Q_PROCESSOR_X86_64) && !defined(_M_ARM64EC)

#include <immintrin.h>

// An attribute for each function, not a flag for the file: with a flag, the linker could keep the
// AVX2 copy of an inline function that portable code calls too.
#if defined(__GNUC__) || defined(__clang__)
#define RAYMAZE_AVX2 __attribute__((target("avx2")))
#else
#define RAYMAZE_AVX2
#endif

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

/// Eight pixels, spread to 16 bits a channel.
struct Channels {
    __m256i redBlue;
    __m256i alphaGreen;
};

RAYMAZE_AVX2 inline __m256i load(const void* address)
{
    return _mm256_loadu_si256(static_cast<const __m256i*>(address));
}

RAYMAZE_AVX2 inline void store(void* address, __m256i pixels)
{
    _mm256_storeu_si256(static_cast<__m256i*>(address), pixels);
}

RAYMAZE_AVX2 inline __m256i all(unsigned value)
{
    return _mm256_set1_epi32(int(value));
}

RAYMAZE_AVX2 inline __m256i lanes()
{
    return _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
}

/// By plain loads: the gather instruction takes about twice as long on AMD's Zen 5.
template <typename Entry>
RAYMAZE_AVX2 inline __m256i gather(const Entry* table, __m256i indices)
{
    // Volatile, or the compiler picks the indices out of the register one by one, which is slower.
    alignas(32) std::array<std::uint32_t, groupWidth> stored;
    store(stored.data(), indices);
    const volatile std::uint32_t* index = stored.data();
    const __m256i first = _mm256_blend_epi32(all(table[index[0]]), all(table[index[1]]), 0b10);
    const __m256i second = _mm256_blend_epi32(all(table[index[2]]), all(table[index[3]]), 0b1000);
    const __m256i third = _mm256_blend_epi32(all(table[index[4]]), all(table[index[5]]), 0b100000);
    const __m256i fourth =
        _mm256_blend_epi32(all(table[index[6]]), all(table[index[7]]), 0b10000000);
    return _mm256_blend_epi32(_mm256_blend_epi32(first, second, 0b1100),
                              _mm256_blend_epi32(third, fourth, 0b11000000), 0b11110000);
}

RAYMAZE_AVX2 inline Channels spread(__m256i pixels)
{
    return {_mm256_and_si256(pixels, all(0x00FF00FF)), _mm256_srli_epi16(pixels, 8)};
}

RAYMAZE_AVX2 inline __m256i joined(Channels channels)
{
    return _mm256_or_si256(channels.redBlue, _mm256_slli_epi16(channels.alphaGreen, 8));
}

/// A 32-bit weight, repeated in both halves.
RAYMAZE_AVX2 inline __m256i forBothChannels(__m256i weight)
{
    return _mm256_or_si256(weight, _mm256_slli_epi32(weight, 16));
}

RAYMAZE_AVX2 inline __m256i mixHalves(__m256i from, __m256i to, __m256i weight)
{
    const __m256i change = _mm256_mullo_epi16(_mm256_sub_epi16(to, from), weight);
    const __m256i start = _mm256_or_si256(_mm256_slli_epi16(from, 8), all(0x00800080));
    return _mm256_srli_epi16(_mm256_add_epi16(start, change), 8);
}

RAYMAZE_AVX2 inline Channels mixed(Channels from, Channels to, __m256i weight)
{
    return {mixHalves(from.redBlue, to.redBlue, weight),
            mixHalves(from.alphaGreen, to.alphaGreen, weight)};
}

RAYMAZE_AVX2 inline __m256i litHalves(__m256i texels, __m256i light)
{
    const __m256i product = _mm256_srli_epi16(_mm256_mullo_epi16(texels, light), lightBits);
    return _mm256_min_epu16(product, all(0x00FF00FF));
}

/// The fog's alpha makes the result opaque.
RAYMAZE_AVX2 inline __m256i shaded(__m256i texels, Channels light, __m256i fog)
{
    const Channels surface = spread(texels);
    return _mm256_adds_epu8(fog, joined({litHalves(surface.redBlue, light.redBlue),
                                         litHalves(surface.alphaGreen, light.alphaGreen)}));
}

RAYMAZE_AVX2 void drawWalls(const ColumnGroup& group, const QRgb* texels, int from, int to,
                            QRgb* pixels, qsizetype stride)
{
    const __m256i top = load(&group.top);
    const __m256i bottom = load(&group.bottom);
    const __m256i column = load(&group.texel);
    const __m256i step = load(&group.rowStep);
    const __m256i lastRow = load(&group.lastRow);
    const __m256i fog = load(&group.fog);
    const Channels light = spread(load(&group.light));
    const int allTop = group.allTop;
    const int allBottom = group.allBottom;

    __m256i row = _mm256_add_epi32(load(&group.rowAtTop),
                                   _mm256_mullo_epi32(_mm256_sub_epi32(all(from), top), step));
    for (int y = from; y < to; ++y, row = _mm256_add_epi32(row, step)) {
        const __m256i whole = _mm256_min_epu32(_mm256_srli_epi32(row, 16), lastRow);
        const __m256i index =
            _mm256_add_epi32(column, _mm256_madd_epi16(whole, all(TextureAtlas::stride)));
        __m256i wall = shaded(gather(texels, index), light, fog);
        QRgb* target = pixels + y * stride;
        if (y < allTop || y >= allBottom) {
            const __m256i shows = _mm256_andnot_si256(_mm256_cmpgt_epi32(top, all(y)),
                                                      _mm256_cmpgt_epi32(bottom, all(y)));
            wall = _mm256_blendv_epi8(load(target), wall, shows);
        }
        store(target, wall);
    }
}

RAYMAZE_AVX2 inline __m256i texelAt(__m256i coordinates, int level)
{
    return _mm256_srlv_epi32(_mm256_slli_epi32(coordinates, 32 - coordinateBits),
                             all(32 - TextureAtlas::sizeBits + level));
}

RAYMAZE_AVX2 inline __m256i squareAt(__m256i coordinates)
{
    return _mm256_and_si256(_mm256_srli_epi32(coordinates, coordinateBits),
                            all(LightMap::squaresASide - 1));
}

RAYMAZE_AVX2 void drawPlane(const PlaneSpan& span, QRgb* pixels)
{
    const Row row = *span.row;
    const __m256i first = _mm256_add_epi32(lanes(), all(span.firstGroup * groupWidth));
    const __m256i weights = forBothChannels(_mm256_mullo_epi32(lanes(), all(256 / groupWidth)));
    __m256i x = _mm256_add_epi32(all(row.x), _mm256_mullo_epi32(first, all(row.xStep)));
    __m256i y = _mm256_add_epi32(all(row.y), _mm256_mullo_epi32(first, all(row.yStep)));

    for (int group = span.firstGroup; group < span.endGroup; ++group) {
        const __m256i square = _mm256_add_epi32(
            squareAt(x), _mm256_madd_epi16(squareAt(y), all(LightMap::squaresASide)));
        // Most groups lie in one square, which saves a gather.
        const int firstSquare = _mm256_cvtsi256_si32(square);
        const __m256i material = firstSquare == _mm256_extract_epi32(square, groupWidth - 1)
                                     ? all(span.materials[firstSquare])
                                     : gather(span.materials, square);
        const __m256i inSheet =
            _mm256_add_epi32(texelAt(x, row.xLevel),
                             _mm256_madd_epi16(texelAt(y, row.yLevel), all(TextureAtlas::stride)));
        const __m256i index =
            _mm256_add_epi32(inSheet, _mm256_mullo_epi32(material, all(TextureAtlas::sheetTexels)));
        const Channels light =
            mixed(spread(all(span.lights[group])), spread(all(span.lights[group + 1])), weights);
        store(pixels + group * groupWidth, shaded(gather(span.texels, index), light, all(row.fog)));

        x = _mm256_add_epi32(x, all(row.xStep * groupWidth));
        y = _mm256_add_epi32(y, all(row.yStep * groupWidth));
    }
}

RAYMAZE_AVX2 void drawSprite(const SpriteSpan& span, const ColumnGroup* groups, QRgb* pixels)
{
    const __m256i zero = _mm256_setzero_si256();
    for (int group = span.left / groupWidth; group * groupWidth < span.right; ++group) {
        const __m256i fromLeft = _mm256_add_epi32(lanes(), all(group * groupWidth - span.left));
        const __m256i inSpan =
            _mm256_andnot_si256(_mm256_cmpgt_epi32(zero, fromLeft),
                                _mm256_cmpgt_epi32(all(span.right - span.left), fromLeft));
        const __m256 isNearer = _mm256_cmp_ps(
            _mm256_set1_ps(span.depth), _mm256_loadu_ps(groups[group].depth.data()), _CMP_LT_OQ);
        const __m256i shows = _mm256_and_si256(inSpan, _mm256_castps_si256(isNearer));

        const __m256i position =
            _mm256_and_si256(shows, _mm256_add_epi32(all(span.position),
                                                     _mm256_mullo_epi32(fromLeft, all(span.step))));
        const __m256i index = _mm256_srli_epi32(position, 16);
        const __m256i weight = _mm256_and_si256(_mm256_srli_epi32(position, 8), all(255));
        const __m256i over = _mm256_and_si256(
            shows, joined(mixed(spread(gather(span.texels, index)),
                                spread(gather(span.texels + 1, index)), forBothChannels(weight))));

        const __m256i alpha = _mm256_srli_epi32(over, 24);
        const __m256i cover = forBothChannels(_mm256_add_epi32(alpha, _mm256_srli_epi32(alpha, 7)));
        QRgb* target = pixels + group * groupWidth;
        const __m256i under = joined(mixed(spread(load(target)), {zero, zero}, cover));
        store(target, _mm256_or_si256(_mm256_adds_epu8(over, under), all(0xFF000000)));
    }
}

} // namespace
} // namespace avx2

const Kernel* avx2Kernel()
{
    static constexpr Kernel kernel{avx2::drawWalls, avx2::drawPlane, avx2::drawSprite};
    return avx2::isSupported() ? &kernel : nullptr;
}

} // namespace raymaze

#else

const raymaze::Kernel* raymaze::avx2Kernel()
{
    return nullptr;
}

#endif
