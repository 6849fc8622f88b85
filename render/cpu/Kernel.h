#pragma once

#include "render/frame/Frame.h"

namespace raymaze {

/// The kernels work on blocks this many pixels wide and high. Pictures are padded to whole blocks.
inline constexpr int groupWidth = 8;

constexpr int wholeBlocks(int pixels)
{
    return (pixels + groupWidth - 1) / groupWidth * groupWidth;
}

/// A kernel may point this far past a pixel that it draws.
inline constexpr int prefetchedPixels = 4 * groupWidth;

/// Places in a texture have 16 bits of fraction, and move on by at most two texels a pixel.
inline constexpr int oneTexel = 1 << 16;

/// Filters mix by weights out of this.
inline constexpr int weightBits = 6;
inline constexpr int fullWeight = 1 << weightBits;

/// Neighbouring columns, laid out for a kernel.
struct alignas(32) ColumnGroup {
    using Lanes = std::array<std::int32_t, groupWidth>;

    Lanes top;    ///< the first row of pixels that shows wall
    Lanes bottom; ///< the first that no longer does
    Lanes texel;  ///< the atlas index of the top of the texture's column
    Lanes place;  ///< down that column, at row 0 of the picture
    Lanes step;
    std::array<QRgb, groupWidth> light;
    std::array<QRgb, groupWidth> fog;
    std::array<float, groupWidth> depth;
    int anyTop, anyBottom; ///< the rows in which some column shows wall
    int allTop, allBottom; ///< the rows in which all do
    int longestStep;
};

/// Evenly spaced places on the light map.
struct LightLine {
    const QRgb* points;
    FixedCoordinate x;
    FixedCoordinate y;
    FixedCoordinate xStep;
    FixedCoordinate yStep;
    int count;      ///< a kernel rounds it up to whole groups
    int visibility; ///< of 256
};

/// A run of groups in one row of floor or ceiling.
struct PlaneSpan {
    static constexpr int longest = 63;

    const Row* row;
    const QRgb* texels;            ///< the atlas, offset to the row's levels
    const std::int32_t* materials; ///< of the floor or the ceiling
    const QRgb* lights;            ///< at the left edge of each group, and one past the last
    int firstGroup;
    int groups;
};

/// The texels for one row of a sprite's pixels, which lies between two of its rows.
struct SpriteLine {
    const QRgb* upper;
    const QRgb* lower;
    int lowerWeight;
    int count;  ///< whole groups
    QRgb light; ///< its alpha is the opacity, in the unit of light
    QRgb fog;   ///< with no alpha
};

/// A few rows of a sprite, already shaded, and where they go.
struct SpriteSpan {
    /// A kernel may read this far to either side of what shows.
    static constexpr int margin = 3 * groupWidth;
    using Texels = std::array<QRgb, SpriteImage::sharpSize + 2 * margin>;

    const Texels* rows;
    int rowCount;
    int place; ///< in the texels, at pixel `left`
    int step;
    int left;
    int right; ///< past the last pixel
    float depth;
};

/// The inner loops of the CPU renderer. Every kernel gives the very same pixels.
struct Kernel {
    /// `pixels` is the group's place in row 0. Rows `from` to `to` - 1, which are whole blocks, are
    /// drawn where they show wall. The group after the next must exist, since it may be fetched
    /// early.
    void (*drawWalls)(const ColumnGroup& group, const QRgb* texels, int from, int to, QRgb* pixels,
                      qsizetype stride);
    void (*lookUpLights)(const LightLine& line, QRgb* lights);
    void (*drawPlane)(const PlaneSpan& span, QRgb* pixels);
    void (*shadeSprite)(const SpriteLine& line, QRgb* shaded);
    void (*drawSprite)(const SpriteSpan& span, const ColumnGroup* groups, QRgb* pixels,
                       qsizetype stride);
};

/// For any processor, and the measure of the others.
const Kernel& plainKernel();
/// In 128-bit vectors, which every x86-64 and ARM64 processor has. Elsewhere it is the plain one.
const Kernel& portableKernel();
/// Null if this processor lacks AVX2.
const Kernel* avx2Kernel();
const Kernel& fastestKernel();

} // namespace raymaze
