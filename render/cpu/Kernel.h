#pragma once

#include "render/frame/Frame.h"

#include <span>

namespace raymaze {

/// The kernels work on groups of neighbouring columns, and on blocks that are one group wide.
inline constexpr int groupWidth = 8;
inline constexpr int blockHeight = 4;
/// The most rows that a kernel is given at once.
inline constexpr int bandHeight = 12 * blockHeight;

constexpr int roundedUp(int pixels, int unit)
{
    return (pixels + unit - 1) / unit * unit;
}

/// A kernel may prefetch this far past a pixel that it draws.
inline constexpr int prefetchedPixels = 4 * groupWidth;
/// While a kernel draws the walls of a group, it prefetches the texels of a later one.
inline constexpr int groupsFetchedAhead = 2;
/// With each row of floor or ceiling, some texels of a later row are prefetched.
inline constexpr int rowsFetchedAhead = 12;
inline constexpr int cacheLineBytes = 64;

/// Places in a texture have 16 bits of fraction.
inline constexpr int oneTexel = 1 << 16;
/// The longest step from one pixel of a wall to the next. It ensures that a block needs no more
/// than five texels of a column.
inline constexpr int longestWallStep = oneTexel * 4 / 3;

/// The weights by which filters mix texels are out of fullWeight.
inline constexpr int weightBits = 6;
inline constexpr int fullWeight = 1 << weightBits;

/// Neighbouring columns, laid out for a kernel.
struct alignas(32) ColumnGroup {
    using Lanes = std::array<std::int32_t, groupWidth>;

    Lanes top;    ///< the first row of pixels that shows wall
    Lanes bottom; ///< the first that no longer does
    Lanes texel;  ///< the atlas's offset of the top of the texture's column
    Lanes place;  ///< the place in that column at row 0 of the picture
    Lanes step;
    std::array<QRgb, groupWidth> light;
    std::array<QRgb, groupWidth> fog;
    std::array<float, groupWidth> depth;
    int anyTop, anyBottom;   ///< the rows in which some column shows wall
    int allTop, allBottom;   ///< the rows in which all do
    float nearest, farthest; ///< the least and the greatest depth
};

/// Evenly spaced places on the light map.
struct LightLine {
    const QRgb* points;
    FixedCoordinate x;
    FixedCoordinate y;
    FixedCoordinate xStep;
    FixedCoordinate yStep;
    int count;      ///< a kernel rounds it up to whole groups
    int visibility; ///< out of 256
};

/// A run of groups in one row of floor or ceiling.
struct PlaneSpan {
    static constexpr int longest = 63;

    const Row* row;
    const uchar* texels;
    TextureAtlas::Level level;     ///< the level that the row samples
    const std::int32_t* materials; ///< either the floor's or the ceiling's
    const QRgb* lights;            ///< at the left edge of each group, and one past the last
    int firstGroup;
    int groups;
};

/// A few rows of a sprite, already shaded, and where they go.
struct SpriteSpan {
    /// A kernel may read this far to either side of what shows. The nearest two texels are
    /// transparent.
    static constexpr int margin = 3 * groupWidth;

    using Texels = std::array<QRgb, SpriteImage::sharpSize + 2 * margin>;

    const Texels* rows;
    int rowCount;
    int place; ///< in the texels, at pixel `left`
    int step;  ///< from pixel to pixel, at most two texels
    int left;
    int right; ///< past the last pixel
    float depth;
};

/// Some strips of a sprite, to be filtered and shaded for a few rows of pixels.
struct SpritePatch {
    /// The two rows of the sprite that a row of pixels lies between.
    struct Line {
        const std::uint16_t* upper;
        const std::uint16_t* lower;
        int lowerWeight;
    };

    const SpriteImage::Strip* strips;
    std::span<const Line> lines;
    int firstStrip;
    int endStrip;
    QRgb light; ///< its alpha is the opacity, in the unit of light
    QRgb fog;   ///< times the opacity, and with no alpha
    /// If set, the sprite is mirrored, and this is the last strip of its rows.
    std::optional<int> mirroredFrom;
};

/// The inner loops of the CPU renderer. Every kernel gives the very same pixels.
///
/// Walls take about half of the time, and are bound by the number of instructions. Floor and
/// ceiling take about a third, and would be bound by cache misses without the prefetching.
struct Kernel {
    /// Draws a group's walls in rows `from` to `to` - 1, which are whole blocks. `pixels` is the
    /// group's place in row `from`. At least groupsFetchedAhead groups must follow it in memory.
    void (*drawWalls)(const ColumnGroup& group, const uchar* texels, int from, int to, QRgb* pixels,
                      qsizetype stride);
    void (*lookUpLights)(const LightLine& line, QRgb* lights);
    void (*drawPlane)(const PlaneSpan& span, QRgb* pixels);
    /// Prefetches the texel of one pixel in each group of a span that is drawn later.
    void (*prefetchPlane)(const PlaneSpan& span, int lane);
    /// Fills one of `rows` for each line of the patch, starting after the row's margin.
    void (*shadeSprite)(const SpritePatch& patch, SpriteSpan::Texels* rows);
    void (*drawSprite)(const SpriteSpan& span, const ColumnGroup* groups, QRgb* pixels,
                       qsizetype stride);
};

/// Returns the kernel that runs on any processor, and that the others are compared with.
const Kernel& plainKernel();
/// Returns the kernel for this processor's vectors or, in a build without Highway, the plain one.
const Kernel& fastestKernel();

} // namespace raymaze
