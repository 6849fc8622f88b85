#pragma once

#include "render/scene/PixelBuffer.h"

#include <QRgb>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>

class QImage;

namespace raymaze {

using MaterialId = std::uint8_t;

/// The textures of a scene, one sheet each. A sheet holds its texture at every pairing of a
/// width and a height that halving gives, so a wall seen at a grazing angle is filtered along its
/// length and stays sharp from top to bottom. Each row of a sheet is a column of the texture,
/// because that is how walls are drawn.
class TextureAtlas {
public:
    static constexpr int sizeBits = 9;
    static constexpr int size = 1 << sizeBits;
    static constexpr int sheetRows = 2 * size;
    /// Not a power of two, or neighbouring columns would crowd into one set of the cache.
    static constexpr int stride = 2 * size + 16;
    static constexpr int sheetTexels = stride * sheetRows;

    /// Calls `paint` for each material, on several threads. It returns a size x size RGB32 image.
    TextureAtlas(int materialCount, const std::function<QImage(MaterialId)>& paint);

    int materialCount() const { return m_materialCount; }
    const QRgb* texels() const { return m_texels.data(); }

    /// The column or row of a sheet at which the texture starts that was halved `level` times.
    static constexpr int levelStart(int level) { return 2 * size - (2 * size >> level); }

    /// Of the first texel at these levels.
    static constexpr int indexOf(int material, int xLevel, int yLevel)
    {
        return material * sheetTexels + levelStart(xLevel) * stride + levelStart(yLevel);
    }

    /// The level at which a texel is about as large as a pixel.
    static int levelFor(float squaresPerPixel)
    {
        constexpr float leanToBlur = 1.5F;
        const float texels = std::clamp(squaresPerPixel * (size * leanToBlur), 1.F, float(size));
        return int(std::bit_cast<std::uint32_t>(texels) >> 23) - 127; // its exponent
    }

private:
    int m_materialCount;
    PixelBuffer m_texels;
};

} // namespace raymaze
