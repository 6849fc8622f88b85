// The operations on several pixels at once that the vector kernel is made of. Highway includes
// this file once for each instruction set, hence its unusual guard.
#if defined(RAYMAZE_PIXEL_VECTORS) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYMAZE_PIXEL_VECTORS
#undef RAYMAZE_PIXEL_VECTORS
#else
#define RAYMAZE_PIXEL_VECTORS
#endif

#include "render/cpu/Kernel.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
// Shuffles stay within a block of four pixels where they can, because the others are slower.
namespace raymaze::HWY_NAMESPACE {

using namespace hwy::HWY_NAMESPACE; // NOLINT(google-build-using-namespace)

constexpr CappedTag<std::int32_t, groupWidth> ints;
constexpr Repartition<std::uint64_t, decltype(ints)> longs;
constexpr Repartition<std::uint32_t, decltype(ints)> unsignedInts;
constexpr Repartition<std::int16_t, decltype(ints)> words;
constexpr Repartition<std::uint16_t, decltype(ints)> unsignedWords;
constexpr Repartition<std::uint8_t, decltype(ints)> bytes;
/// Four or eight.
constexpr int vectorWidth = int(MaxLanes(ints));

/// Pixels, or numbers of 32 bits.
using Vector = Vec<decltype(ints)>;
using Words = Vec<decltype(words)>;
using PixelBlock = std::array<Vector, blockHeight>;

/// A vector of pixels, spread to 16 bits a channel.
struct Channels {
    Words low;
    Words high;
};

HWY_INLINE Vector load(const void* address)
{
    return BitCast(ints, LoadU(bytes, static_cast<const std::uint8_t*>(address)));
}

HWY_INLINE void store(void* address, Vector pixels)
{
    StoreU(BitCast(bytes, pixels), bytes, static_cast<std::uint8_t*>(address));
}

HWY_INLINE Vector all(unsigned value)
{
    return Set(ints, int(value));
}

/// Returns first, first + step, first + 2 step, ...
HWY_INLINE Vector ramp(unsigned first, unsigned step)
{
    static constexpr ColumnGroup::Lanes lanes{0, 1, 2, 3, 4, 5, 6, 7};
    return all(first) + load(&lanes) * all(step);
}

/// Fills each block from the 16 bytes at `addressOf(lane)`, where `lane` is the block's first.
template <typename AddressOf>
HWY_INLINE Vector loadBlocks(AddressOf addressOf)
{
    const auto first = LoadU(Full128<std::uint8_t>(), addressOf(0));
    if constexpr (vectorWidth == 4)
        return BitCast(ints, first);
    else
        return BitCast(ints, Combine(bytes, LoadU(Full128<std::uint8_t>(), addressOf(4)), first));
}

/// Fills each lane from `fetch(lane)`, which is a plain load. The gather instruction takes about
/// twice as long on AMD's Zen 5.
template <typename Fetch>
HWY_INLINE Vector gathered(Fetch fetch)
{
    if constexpr (vectorWidth == 4) {
        const auto pair = [&](int first) HWY_ATTR {
            return BitCast(longs, InterleaveLower(ints, all(fetch(first)), all(fetch(first + 1))));
        };
        return BitCast(ints, InterleaveLower(longs, pair(0), pair(2)));
    } else {
        const auto pair = [&](int first) HWY_ATTR {
            return BitCast(longs, OddEven(all(fetch(first + 1)), all(fetch(first))));
        };
        return BitCast(ints, OddEvenBlocks(OddEven(pair(6), pair(4)), OddEven(pair(2), pair(0))));
    }
}

template <typename Entry>
HWY_INLINE Vector gather(const Entry* table, Vector indices)
{
    // The indices are read as volatile, or the compiler would extract them from the register one by
    // one, which is slower.
    alignas(32) std::array<std::uint32_t, vectorWidth> stored;
    store(&stored, indices);
    const volatile std::uint32_t* index = stored.data();
    return gathered([=](int lane) { return table[index[lane]]; });
}

/// Transposes each four by four pixels of a block on its own.
HWY_INLINE PixelBlock transposed(const PixelBlock& block)
{
    const auto a = BitCast(longs, InterleaveLower(ints, block[0], block[1]));
    const auto b = BitCast(longs, InterleaveLower(ints, block[2], block[3]));
    const auto c = BitCast(longs, InterleaveUpper(ints, block[0], block[1]));
    const auto d = BitCast(longs, InterleaveUpper(ints, block[2], block[3]));
    return {
        BitCast(ints, InterleaveLower(longs, a, b)), BitCast(ints, InterleaveUpper(longs, a, b)),
        BitCast(ints, InterleaveLower(longs, c, d)), BitCast(ints, InterleaveUpper(longs, c, d))};
}

/// Shuffles the bytes of each block alike.
template <typename Lanes>
HWY_INLINE Lanes shuffled(Lanes lanes, const std::array<std::uint8_t, 16>& order)
{
    return BitCast(DFromV<Lanes>(), TableLookupBytes(lanes, LoadDup128(bytes, order.data())));
}

// Highway 1.0.3 lacks these two instructions, and its way round them is a good deal slower.
#if HWY_TARGET == HWY_AVX2
HWY_INLINE Vector packed(Channels channels)
{
    return {_mm256_packus_epi16(channels.low.raw, channels.high.raw)};
}

HWY_INLINE Words weighted(Words pairs, Words weights)
{
    return {_mm256_maddubs_epi16(pairs.raw, weights.raw)};
}
#elif HWY_TARGET == HWY_SSE4 || HWY_TARGET == HWY_SSSE3
HWY_INLINE Vector packed(Channels channels)
{
    return {_mm_packus_epi16(channels.low.raw, channels.high.raw)};
}

HWY_INLINE Words weighted(Words pairs, Words weights)
{
    return {_mm_maddubs_epi16(pairs.raw, weights.raw)};
}
#else
/// Packs channels into pixels, saturating each at 255.
HWY_INLINE Vector packed(Channels channels)
{
    constexpr Half<decltype(bytes)> half;
    return BitCast(ints,
                   Combine(bytes, DemoteTo(half, channels.high), DemoteTo(half, channels.low)));
}

/// Returns the sum of each word's two bytes, each times its weight.
HWY_INLINE Words weighted(Words pairs, Words weights)
{
    const Words lowByte = Set(words, 255);
    return (pairs & lowByte) * (weights & lowByte) +
           (ShiftRight<8>(pairs) & lowByte) * ShiftRight<8>(weights);
}
#endif

/// Returns the sum of the products of each lane's two halves.
HWY_INLINE Vector dotOfHalves(Vector a, Vector b)
{
    Vector rest = Zero(ints);
    const Vector sum =
        ReorderWidenMulAccumulate(ints, BitCast(words, a), BitCast(words, b), Zero(ints), rest);
    return RearrangeToOddPlusEven(sum, rest);
}

/// Returns the upper 16 bits of each unsigned product.
HWY_INLINE Words upperProduct(Words a, Words b)
{
    return BitCast(words, MulHigh(BitCast(unsignedWords, a), BitCast(unsignedWords, b)));
}

HWY_INLINE Channels interleaved(Vector lowBytes, Vector highBytes)
{
    const auto low = BitCast(bytes, lowBytes);
    const auto high = BitCast(bytes, highBytes);
    return {BitCast(words, InterleaveLower(bytes, low, high)),
            BitCast(words, InterleaveUpper(bytes, low, high))};
}

HWY_INLINE Channels spread(Vector pixels)
{
    return interleaved(pixels, Zero(ints));
}

/// Copies each lane's lower 16 bits to all four channels of its pixel.
HWY_INLINE Channels forEachChannel(Vector values)
{
    const Vector twice = values | ShiftLeft<16>(values);
    return {BitCast(words, InterleaveLower(ints, twice, twice)),
            BitCast(words, InterleaveUpper(ints, twice, twice))};
}

/// Turns spread light into the factors that lit() takes.
HWY_INLINE Channels factorsOf(Channels light)
{
    return {ShiftLeft<8 - lightBits>(light.low), ShiftLeft<8 - lightBits>(light.high)};
}

/// Multiplies texels by factors that are out of 256.
HWY_INLINE Vector lit(Vector texels, Channels factors)
{
    const Channels surface = interleaved(Zero(ints), texels);
    return packed(
        {upperProduct(surface.low, factors.low), upperProduct(surface.high, factors.high)});
}

/// The fog's alpha makes the result opaque.
HWY_INLINE Vector fogged(Vector pixels, Vector fog)
{
    return BitCast(ints, SaturatedAdd(BitCast(bytes, pixels), BitCast(bytes, fog)));
}

/// Returns the weights for the fractions of fixed-point places, as weighted() takes them.
template <int fractionBits>
HWY_INLINE Channels weightsOf(Vector places)
{
    const Vector weights = ShiftRight<fractionBits - weightBits>(places) & all(fullWeight - 1);
    return forEachChannel((all(fullWeight) - weights) | ShiftLeft<8>(weights));
}

/// Packs channels that are out of fullWeight into pixels.
HWY_INLINE Vector rounded(Channels sums)
{
    const Words share = Set(words, 32'768 / fullWeight);
    return packed({MulFixedPoint15(sums.low, share), MulFixedPoint15(sums.high, share)});
}

/// Returns the weighted sums of interleaved() pairs of pixels, out of fullWeight.
HWY_INLINE Channels weighted(Channels pairs, Channels weights)
{
    return {weighted(pairs.low, weights.low), weighted(pairs.high, weights.high)};
}

HWY_INLINE Vector mixed(Vector from, Vector to, Channels weights)
{
    return rounded(weighted(interleaved(from, to), weights));
}

/// Copies each pixel's alpha to all four of its spread channels.
HWY_INLINE Words alphasOf(Words channels)
{
    static constexpr std::array<std::uint8_t, 16> alphas{6,  7,  6,  7,  6,  7,  6,  7,
                                                         14, 15, 14, 15, 14, 15, 14, 15};
    return shuffled(channels, alphas);
}

/// Blends `over`, which is premultiplied and out of fullWeight, onto `under`.
HWY_INLINE Vector covered(Vector under, Channels over)
{
    const Words opaque = Set(words, 255 * fullWeight);
    const Channels below = interleaved(under, under);
    return rounded({over.low + upperProduct(below.low, opaque - alphasOf(over.low)),
                    over.high + upperProduct(below.high, opaque - alphasOf(over.high))});
}

} // namespace raymaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
