#include "render/cpu/Kernel.h"

#include <cstring>

// The arithmetic runs over the bytes of a whole group, which compilers turn into SSE2 or NEON.
namespace raymaze {
namespace portable {
namespace {

using Pixels = std::array<QRgb, groupWidth>;
constexpr int groupBytes = sizeof(Pixels);

inline const uchar* bytesOf(const Pixels& pixels)
{
    return reinterpret_cast<const uchar*>(pixels.data());
}

inline uchar* bytesOf(Pixels& pixels)
{
    return reinterpret_cast<uchar*>(pixels.data());
}

inline Pixels filledWith(QRgb pixel)
{
    Pixels pixels;
    pixels.fill(pixel);
    return pixels;
}

/// The fog's alpha makes the result opaque.
inline Pixels shaded(const Pixels& texels, const Pixels& light, const Pixels& fog)
{
    Pixels result;
    for (int i = 0; i < groupBytes; ++i) {
        const auto lit =
            std::uint16_t(std::uint16_t(bytesOf(texels)[i] * bytesOf(light)[i]) >> lightBits);
        bytesOf(result)[i] =
            uchar(std::min<std::int16_t>(std::int16_t(lit + bytesOf(fog)[i]), 255));
    }
    return result;
}

/// As mixPixels(), with a weight under 256 in each byte.
inline Pixels mixed(const Pixels& from, const Pixels& to, const Pixels& weights)
{
    Pixels result;
    for (int i = 0; i < groupBytes; ++i) {
        const int change = (bytesOf(to)[i] - bytesOf(from)[i]) * bytesOf(weights)[i];
        bytesOf(result)[i] = uchar(std::uint16_t(bytesOf(from)[i] * 256 + change + 128) >> 8);
    }
    return result;
}

constexpr QRgb inEachByte(unsigned weight)
{
    return weight * 0x01010101;
}

void drawWalls(const ColumnGroup& source, const QRgb* texels, int from, int to, QRgb* pixels,
               qsizetype stride)
{
    // A copy, so that the compiler knows that writing pixels cannot change it.
    const ColumnGroup group = source;
    std::array<unsigned, groupWidth> rows{};
    for (int lane = 0; lane < groupWidth; ++lane)
        rows[lane] = group.rowAtTop[lane] + unsigned(from - group.top[lane]) * group.rowStep[lane];

    for (int y = from; y < to; ++y) {
        Pixels surface;
        for (int lane = 0; lane < groupWidth; ++lane) {
            const unsigned row = std::min<unsigned>(rows[lane] >> 16, group.lastRow[lane]);
            surface[lane] = texels[group.texel[lane] + row * TextureAtlas::stride];
            rows[lane] += group.rowStep[lane];
        }
        const Pixels wall = shaded(surface, group.light, group.fog);
        QRgb* target = pixels + y * stride;
        if (y >= group.allTop && y < group.allBottom) {
            std::memcpy(target, wall.data(), groupBytes);
            continue;
        }
        for (int lane = 0; lane < groupWidth; ++lane) {
            if (y >= group.top[lane] && y < group.bottom[lane])
                target[lane] = wall[lane];
        }
    }
}

void drawPlane(const PlaneSpan& span, QRgb* pixels)
{
    constexpr unsigned side = LightMap::squaresASide;
    const Row row = *span.row;
    const auto texelAt = [](FixedCoordinate coordinate, int level) {
        const FixedCoordinate inSquare = coordinate % (1 << coordinateBits);
        return inSquare >> (coordinateBits - TextureAtlas::sizeBits + level);
    };
    Pixels weights;
    for (int lane = 0; lane < groupWidth; ++lane)
        weights[lane] = inEachByte(lane * 256 / groupWidth);

    for (int group = span.firstGroup; group < span.endGroup; ++group) {
        Pixels surface;
        for (int lane = 0; lane < groupWidth; ++lane) {
            const FixedCoordinate x = row.x + row.xStep * (group * groupWidth + lane);
            const FixedCoordinate y = row.y + row.yStep * (group * groupWidth + lane);
            const int material =
                span.materials[(y >> coordinateBits) % side * side + (x >> coordinateBits) % side];
            surface[lane] =
                span.texels[material * TextureAtlas::sheetTexels +
                            texelAt(y, row.yLevel) * TextureAtlas::stride + texelAt(x, row.xLevel)];
        }
        const Pixels light =
            mixed(filledWith(span.lights[group]), filledWith(span.lights[group + 1]), weights);
        std::memcpy(pixels + group * groupWidth, shaded(surface, light, filledWith(row.fog)).data(),
                    groupBytes);
    }
}

void drawSprite(const SpriteSpan& span, const ColumnGroup* groups, QRgb* pixels)
{
    for (int x = span.left; x < span.right; ++x) {
        const int position = span.position + (x - span.left) * span.step;
        const QRgb* pair = span.texels + (position >> 16);
        if ((pair[0] | pair[1]) == 0 || span.depth >= groups[x / groupWidth].depth[x % groupWidth])
            continue;
        const QRgb over = mixPixels(pair[0], pair[1], position >> 8 & 255);
        const QRgb under = mixPixels(pixels[x], 0, qAlpha(over) + (qAlpha(over) >> 7));
        pixels[x] = qRgb(std::min(qRed(over) + qRed(under), 255),
                         std::min(qGreen(over) + qGreen(under), 255),
                         std::min(qBlue(over) + qBlue(under), 255));
    }
}

} // namespace
} // namespace portable

const Kernel& portableKernel()
{
    static constexpr Kernel kernel{portable::drawWalls, portable::drawPlane, portable::drawSprite};
    return kernel;
}

const Kernel& fastestKernel()
{
    return avx2Kernel() ? *avx2Kernel() : portableKernel();
}

} // namespace raymaze
