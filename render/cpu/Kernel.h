#pragma once

#include "render/frame/Frame.h"

namespace raymaze {

/// The kernels work on this many pixels of a row at once. Rows are padded to a multiple of it.
inline constexpr int groupWidth = 8;

/// Neighbouring columns, laid out for a kernel. Texture rows have 16 bits of fraction.
struct alignas(32) ColumnGroup {
    using Lanes = std::array<std::int32_t, groupWidth>;

    Lanes top;    ///< the first row of pixels that shows wall
    Lanes bottom; ///< the first that no longer does
    Lanes texel;  ///< the atlas index of the top of the texture's column
    Lanes rowAtTop;
    Lanes rowStep;
    Lanes lastRow;
    std::array<QRgb, groupWidth> light;
    std::array<QRgb, groupWidth> fog;
    std::array<float, groupWidth> depth;
    int anyTop, anyBottom; ///< the rows in which some column shows wall
    int allTop, allBottom; ///< the rows in which all do
};

/// A run of groups in one row of floor or ceiling.
struct PlaneSpan {
    const Row* row;
    const QRgb* texels;            ///< the atlas, offset to the row's levels
    const std::int32_t* materials; ///< of the floor or the ceiling
    const QRgb* lights;            ///< at the left edge of each group, and one past the last
    int firstGroup;
    int endGroup;
};

/// One row of a sprite, already shaded.
struct SpriteSpan {
    const QRgb* texels;
    std::int32_t position; ///< in the texels, at pixel `left`, with 16 bits of fraction
    std::int32_t step;
    int left;
    int right; ///< past the last pixel
    float depth;
};

/// The inner loops of the CPU renderer. Every kernel gives the very same pixels.
struct Kernel {
    /// `pixels` is the group's place in row 0. Rows `from` to `to` - 1 are drawn where they show
    /// wall.
    void (*drawWalls)(const ColumnGroup& group, const QRgb* texels, int from, int to, QRgb* pixels,
                      qsizetype stride);
    void (*drawPlane)(const PlaneSpan& span, QRgb* pixels);
    void (*drawSprite)(const SpriteSpan& span, const ColumnGroup* groups, QRgb* pixels);
};

const Kernel& portableKernel();
/// Null if this processor lacks AVX2.
const Kernel* avx2Kernel();
const Kernel& fastestKernel();

} // namespace raymaze
