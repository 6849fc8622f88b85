#pragma once

#include <cstdint>

#include <arm_neon.h>

// The vector operations of the portable kernel on ARM64. Sse2.h has the same names.
namespace raymaze::portable {

/// Four pixels, or four numbers of 32 bits.
using Vector = uint32x4_t;

/// Two pixels, spread to 16 bits a channel.
struct Words {
    uint16x8_t values;
};

inline Vector load(const void* address)
{
    return vreinterpretq_u32_u8(vld1q_u8(static_cast<const std::uint8_t*>(address)));
}

inline void store(void* address, Vector value)
{
    vst1q_u8(static_cast<std::uint8_t*>(address), vreinterpretq_u8_u32(value));
}

inline Vector all(std::uint32_t value)
{
    return vdupq_n_u32(value);
}

inline Vector lanesOf(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d)
{
    return vsetq_lane_u32(d, vsetq_lane_u32(c, vsetq_lane_u32(b, vdupq_n_u32(a), 1), 2), 3);
}

inline Vector add(Vector a, Vector b)
{
    return vaddq_u32(a, b);
}

inline Vector bitsInBoth(Vector a, Vector b)
{
    return vandq_u32(a, b);
}

inline Vector shiftedDown(Vector value, int bits)
{
    return vshlq_u32(value, vdupq_n_s32(-bits));
}

/// Multiplies numbers that are under 32768.
inline Vector smallProduct(Vector a, Vector b)
{
    return vmulq_u32(a, b);
}

/// Compares the lanes as signed numbers.
inline Vector isLess(Vector a, Vector b)
{
    return vcltq_s32(vreinterpretq_s32_u32(a), vreinterpretq_s32_u32(b));
}

inline Vector choose(Vector mask, Vector ifSet, Vector ifClear)
{
    return vbslq_u32(mask, ifSet, ifClear);
}

/// Adds byte by byte, saturating at 255.
inline Vector addBytes(Vector a, Vector b)
{
    return vreinterpretq_u32_u8(vqaddq_u8(vreinterpretq_u8_u32(a), vreinterpretq_u8_u32(b)));
}

inline Words firstTwo(Vector pixels)
{
    return {vmovl_u8(vget_low_u8(vreinterpretq_u8_u32(pixels)))};
}

inline Words lastTwo(Vector pixels)
{
    return {vmovl_u8(vget_high_u8(vreinterpretq_u8_u32(pixels)))};
}

/// Packs four pixels, saturating each channel at 255.
inline Vector packed(Words first, Words last)
{
    return vreinterpretq_u32_u8(vcombine_u8(vqmovn_u16(first.values), vqmovn_u16(last.values)));
}

inline Words allWords(int value)
{
    return {vdupq_n_u16(std::uint16_t(value))};
}

inline Words operator+(Words a, Words b)
{
    return {vaddq_u16(a.values, b.values)};
}

inline Words operator-(Words a, Words b)
{
    return {vsubq_u16(a.values, b.values)};
}

inline Words operator*(Words a, Words b)
{
    return {vmulq_u16(a.values, b.values)};
}

inline Words operator>>(Words a, int bits)
{
    return {vshlq_u16(a.values, vdupq_n_s16(std::int16_t(-bits)))};
}

inline Words operator<<(Words a, int bits)
{
    return {vshlq_u16(a.values, vdupq_n_s16(std::int16_t(bits)))};
}

/// Returns the upper 16 bits of each product.
inline Words upperProduct(Words a, Words b)
{
    return {
        vuzp2q_u16(vreinterpretq_u16_u32(vmull_u16(vget_low_u16(a.values), vget_low_u16(b.values))),
                   vreinterpretq_u16_u32(vmull_high_u16(a.values, b.values)))};
}

/// Copies each pixel's alpha to all its channels.
inline Words alphasOf(Words pixels)
{
    return {vcombine_u16(vdup_laneq_u16(pixels.values, 3), vdup_laneq_u16(pixels.values, 7))};
}

inline Words bluesOf(Words pixels)
{
    return {vcombine_u16(vdup_laneq_u16(pixels.values, 0), vdup_laneq_u16(pixels.values, 4))};
}

inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace raymaze::portable
