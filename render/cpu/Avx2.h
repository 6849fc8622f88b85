#pragma once

#include "render/cpu/Kernel.h"

#include <immintrin.h>

// Each function gets an attribute, rather than the file a compiler flag: with a flag, the linker
// could keep the AVX2 copy of an inline function that portable code calls too.
#if defined(__GNUC__) || defined(__clang__)
#define RAYMAZE_AVX2 __attribute__((target("avx2")))
#else
#define RAYMAZE_AVX2
#endif

/// The operations on eight pixels at once that the AVX2 kernel is made of. Shuffles are kept within
/// one half of a vector where possible, because those that cross the halves are slower.
namespace raymaze::avx2 {

/// Eight pixels, spread to 16 bits a channel.
struct Channels {
    __m256i low;
    __m256i high;
};

/// Eight pixels. As a bare template argument, the vector type would lose its alignment.
struct Eight {
    __m256i pixels;
};

using PixelBlock = std::array<Eight, blockHeight>;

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

/// Returns first, first + step, first + 2 step, ...
RAYMAZE_AVX2 inline __m256i ramp(unsigned first, unsigned step)
{
    return _mm256_add_epi32(all(first), _mm256_mullo_epi32(lanes(), all(step)));
}

/// Fills each lane from `fetch(lane)`, which is a plain load. The gather instruction takes about
/// twice as long on AMD's Zen 5.
template <typename Fetch>
RAYMAZE_AVX2 inline __m256i gathered(Fetch fetch)
{
    const __m256i first = _mm256_blend_epi32(all(fetch(0)), all(fetch(1)), 0b10);
    const __m256i second = _mm256_blend_epi32(all(fetch(2)), all(fetch(3)), 0b1000);
    const __m256i third = _mm256_blend_epi32(all(fetch(4)), all(fetch(5)), 0b100000);
    const __m256i fourth = _mm256_blend_epi32(all(fetch(6)), all(fetch(7)), 0b10000000);
    return _mm256_blend_epi32(_mm256_blend_epi32(first, second, 0b1100),
                              _mm256_blend_epi32(third, fourth, 0b11000000), 0b11110000);
}

template <typename Entry>
RAYMAZE_AVX2 inline __m256i gather(const Entry* table, __m256i indices)
{
    // The indices are read as volatile, or the compiler would extract them from the register one by
    // one, which is slower.
    alignas(32) std::array<std::uint32_t, groupWidth> stored;
    store(stored.data(), indices);
    const volatile std::uint32_t* index = stored.data();
    return gathered([=](int lane) { return table[index[lane]]; });
}

/// Does what gather() does, but much faster, for indices under 8 or, if `reachesFar`, under 16.
template <bool reachesFar>
RAYMAZE_AVX2 inline __m256i pick(const QRgb* texels, __m256i indices)
{
    const __m256i fromFirst = _mm256_permutevar8x32_epi32(load(texels), indices);
    if constexpr (reachesFar)
        return _mm256_blendv_epi8(fromFirst,
                                  _mm256_permutevar8x32_epi32(load(texels + groupWidth), indices),
                                  _mm256_cmpgt_epi32(indices, all(groupWidth - 1)));
    return fromFirst;
}

RAYMAZE_AVX2 inline __m256i loadHalves(const void* low, const void* high)
{
    return _mm256_loadu2_m128i(static_cast<const __m128i*>(high), static_cast<const __m128i*>(low));
}

/// Transposes the left and the right four by four pixels of a block, each on its own.
RAYMAZE_AVX2 inline PixelBlock transposed(const PixelBlock& block)
{
    const __m256i a = _mm256_unpacklo_epi32(block[0].pixels, block[1].pixels);
    const __m256i b = _mm256_unpacklo_epi32(block[2].pixels, block[3].pixels);
    const __m256i c = _mm256_unpackhi_epi32(block[0].pixels, block[1].pixels);
    const __m256i d = _mm256_unpackhi_epi32(block[2].pixels, block[3].pixels);
    return {Eight{_mm256_unpacklo_epi64(a, b)}, Eight{_mm256_unpackhi_epi64(a, b)},
            Eight{_mm256_unpacklo_epi64(c, d)}, Eight{_mm256_unpackhi_epi64(c, d)}};
}

RAYMAZE_AVX2 inline Channels interleaved(__m256i lowBytes, __m256i highBytes)
{
    return {_mm256_unpacklo_epi8(lowBytes, highBytes), _mm256_unpackhi_epi8(lowBytes, highBytes)};
}

RAYMAZE_AVX2 inline Channels spread(__m256i pixels)
{
    return interleaved(pixels, _mm256_setzero_si256());
}

/// Copies each lane's lower 16 bits to all four channels of its pixel.
RAYMAZE_AVX2 inline Channels forEachChannel(__m256i values)
{
    const __m256i twice = _mm256_or_si256(values, _mm256_slli_epi32(values, 16));
    return {_mm256_unpacklo_epi32(twice, twice), _mm256_unpackhi_epi32(twice, twice)};
}

/// Turns spread light into the factors that lit() takes.
RAYMAZE_AVX2 inline Channels factorsOf(Channels light)
{
    return {_mm256_slli_epi16(light.low, 8 - lightBits),
            _mm256_slli_epi16(light.high, 8 - lightBits)};
}

/// Multiplies texels by factors that are out of 256.
RAYMAZE_AVX2 inline __m256i lit(__m256i texels, Channels factors)
{
    const Channels surface = interleaved(_mm256_setzero_si256(), texels);
    return _mm256_packus_epi16(_mm256_mulhi_epu16(surface.low, factors.low),
                               _mm256_mulhi_epu16(surface.high, factors.high));
}

/// Turns the weights of `to`, out of fullWeight, into what weighted() takes.
RAYMAZE_AVX2 inline Channels weightPairs(__m256i weights)
{
    return forEachChannel(
        _mm256_or_si256(_mm256_sub_epi32(all(fullWeight), weights), _mm256_slli_epi32(weights, 8)));
}

/// Returns the weights for the fractions of fixed-point places with `bits` fraction bits.
RAYMAZE_AVX2 inline Channels weightsOf(__m256i places, int bits)
{
    return weightPairs(_mm256_srli_epi32(_mm256_slli_epi32(places, 32 - bits), 32 - weightBits));
}

/// Packs channels that are out of fullWeight into pixels.
RAYMAZE_AVX2 inline __m256i rounded(Channels sums)
{
    const __m256i share = _mm256_set1_epi16(32'768 / fullWeight);
    return _mm256_packus_epi16(_mm256_mulhrs_epi16(sums.low, share),
                               _mm256_mulhrs_epi16(sums.high, share));
}

/// Returns the weighted sums of interleaved() pairs of pixels, out of fullWeight.
RAYMAZE_AVX2 inline Channels weighted(Channels pairs, Channels weights)
{
    return {_mm256_maddubs_epi16(pairs.low, weights.low),
            _mm256_maddubs_epi16(pairs.high, weights.high)};
}

RAYMAZE_AVX2 inline __m256i mixed(__m256i from, __m256i to, Channels weights)
{
    return rounded(weighted(interleaved(from, to), weights));
}

/// Copies each pixel's alpha to all four of its spread channels.
RAYMAZE_AVX2 inline __m256i alphasOf(__m256i channels)
{
    const __m128i order = _mm_setr_epi8(6, 7, 6, 7, 6, 7, 6, 7, 14, 15, 14, 15, 14, 15, 14, 15);
    return _mm256_shuffle_epi8(channels, _mm256_broadcastsi128_si256(order));
}

/// Blends `over`, which is premultiplied and out of fullWeight, onto `under`.
RAYMAZE_AVX2 inline __m256i covered(__m256i under, Channels over)
{
    const __m256i opaque = _mm256_set1_epi16(255 * fullWeight);
    const Channels below = interleaved(under, under);
    const __m256i low = _mm256_mulhi_epu16(below.low, _mm256_sub_epi16(opaque, alphasOf(over.low)));
    const __m256i high =
        _mm256_mulhi_epu16(below.high, _mm256_sub_epi16(opaque, alphasOf(over.high)));
    return rounded({_mm256_add_epi16(over.low, low), _mm256_add_epi16(over.high, high)});
}

} // namespace raymaze::avx2
