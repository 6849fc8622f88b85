#pragma once

#include <cstdint>

#include <emmintrin.h>

// The vector operations of the portable kernel on x86-64. Neon.h has the same names.
namespace raymaze::portable {

/// Four pixels, or four numbers of 32 bits.
using Vector = __m128i;

/// Two pixels, spread to 16 bits a channel.
struct Words {
    __m128i values;
};

inline Vector load(const void* address)
{
    return _mm_loadu_si128(static_cast<const __m128i*>(address));
}

inline void store(void* address, Vector value)
{
    _mm_storeu_si128(static_cast<__m128i*>(address), value);
}

inline Vector all(std::uint32_t value)
{
    return _mm_set1_epi32(int(value));
}

inline Vector lanesOf(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d)
{
    return _mm_unpacklo_epi64(
        _mm_unpacklo_epi32(_mm_cvtsi32_si128(int(a)), _mm_cvtsi32_si128(int(b))),
        _mm_unpacklo_epi32(_mm_cvtsi32_si128(int(c)), _mm_cvtsi32_si128(int(d))));
}

inline Vector add(Vector a, Vector b)
{
    return _mm_add_epi32(a, b);
}

inline Vector bitsInBoth(Vector a, Vector b)
{
    return _mm_and_si128(a, b);
}

inline Vector shiftedDown(Vector value, int bits)
{
    return _mm_srl_epi32(value, _mm_cvtsi32_si128(bits));
}

/// Multiplies numbers that are under 32768.
inline Vector smallProduct(Vector a, Vector b)
{
    return _mm_madd_epi16(a, b);
}

/// Compares the lanes as signed numbers.
inline Vector isLess(Vector a, Vector b)
{
    return _mm_cmplt_epi32(a, b);
}

inline Vector choose(Vector mask, Vector ifSet, Vector ifClear)
{
    return _mm_or_si128(_mm_and_si128(mask, ifSet), _mm_andnot_si128(mask, ifClear));
}

/// Adds byte by byte, saturating at 255.
inline Vector addBytes(Vector a, Vector b)
{
    return _mm_adds_epu8(a, b);
}

inline Words firstTwo(Vector pixels)
{
    return {_mm_unpacklo_epi8(pixels, _mm_setzero_si128())};
}

inline Words lastTwo(Vector pixels)
{
    return {_mm_unpackhi_epi8(pixels, _mm_setzero_si128())};
}

/// Packs four pixels, saturating each channel at 255.
inline Vector packed(Words first, Words last)
{
    return _mm_packus_epi16(first.values, last.values);
}

inline Words allWords(int value)
{
    return {_mm_set1_epi16(short(value))};
}

inline Words operator+(Words a, Words b)
{
    return {_mm_add_epi16(a.values, b.values)};
}

inline Words operator-(Words a, Words b)
{
    return {_mm_sub_epi16(a.values, b.values)};
}

inline Words operator*(Words a, Words b)
{
    return {_mm_mullo_epi16(a.values, b.values)};
}

inline Words operator>>(Words a, int bits)
{
    return {_mm_srli_epi16(a.values, bits)};
}

inline Words operator<<(Words a, int bits)
{
    return {_mm_slli_epi16(a.values, bits)};
}

/// Returns the upper 16 bits of each product.
inline Words upperProduct(Words a, Words b)
{
    return {_mm_mulhi_epu16(a.values, b.values)};
}

/// Copies each pixel's alpha to all its channels.
inline Words alphasOf(Words pixels)
{
    return {_mm_shufflehi_epi16(_mm_shufflelo_epi16(pixels.values, 0xFF), 0xFF)};
}

inline Words bluesOf(Words pixels)
{
    return {_mm_shufflehi_epi16(_mm_shufflelo_epi16(pixels.values, 0), 0)};
}

inline void prefetch(const void* address)
{
    _mm_prefetch(static_cast<const char*>(address), _MM_HINT_T0);
}

} // namespace raymaze::portable
