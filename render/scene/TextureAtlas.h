#pragma once

#include "render/scene/BackgroundPainting.h"
#include "render/scene/PixelBuffer.h"

#include <QRgb>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>

class QImage;

namespace raymaze {

using MaterialId = std::uint8_t;

/// The textures of a scene, at every pairing of a width and a height that halving gives. A wall
/// that is seen at a grazing angle is thus filtered along its length, and stays sharp from top to
/// bottom. Texels lie column by column, because that is how walls are drawn.
class TextureAtlas {
public:
    static constexpr int sizeBits = 9;
    static constexpr int size = 1 << sizeBits;
    static constexpr int levelCount = sizeBits + 1;
    /// A texel is a byte each of blue, green and red.
    static constexpr int texelBytes = 3;
    /// A kernel may read this many texels above the top of a column, and 2 * size below it.
    static constexpr int texelsAbove = 8;

    /// The layout, in bytes, of the textures at one pairing of a width and a height.
    struct Level {
        int start = 0;
        int materialBytes = 0;
        int columnBytes = 0;

        int offsetOf(int material, int column) const
        {
            return start + material * materialBytes + column * columnBytes;
        }
    };

    /// Starts to paint the textures. Only the first `planeCount` materials may be floors and
    /// ceilings. `paint` returns a size x size RGB32 image. It is called later, on other threads.
    TextureAtlas(int materialCount, int planeCount, std::function<QImage(MaterialId)> paint);

    int planeCount() const { return m_planeCount; }
    /// Returns how many materials have a level. A wall is never halved more often down than across,
    /// so only floors and ceilings have those levels.
    int materialsAt(int acrossLevel, int downLevel) const
    {
        return acrossLevel >= downLevel ? m_materialCount : m_planeCount;
    }
    const Level& level(int across, int down) const { return m_levels[across][down]; }

    const BackgroundPainting& painting() const { return m_painting; }
    /// Waits until the atlas is painted, and returns its memory.
    const uchar* texels() const;

    /// Reads a texel as a pixel whose alpha is arbitrary.
    static QRgb texelAt(const uchar* texel) { return qFromLittleEndian<QRgb>(texel); }

    /// Returns the level at which a texel is about as large as a pixel. A pixel then spans less
    /// than 4/3 of a texel.
    static int levelFor(float squaresPerPixel)
    {
        constexpr float leanToBlur = 1.5F;
        const float texels = std::clamp(squaresPerPixel * (size * leanToBlur), 1.F, float(size));
        return int(std::bit_cast<std::uint32_t>(texels) >> 23) - 127; // its exponent
    }

private:
    /// Fills in the levels, and returns memory for them.
    PixelBuffer layOutLevels();
    void storeLevels(MaterialId material, QImage texture) const;

    int m_materialCount;
    int m_planeCount;
    std::array<std::array<Level, levelCount>, levelCount> m_levels;
    PixelBuffer m_memory;
    BackgroundPainting m_painting;
};

} // namespace raymaze
