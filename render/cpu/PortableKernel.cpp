#include "render/cpu/Kernel.h"

namespace raymaze {
namespace portable {
namespace {

QRgb shaded(QRgb texel, QRgb light, QRgb fog)
{
    const auto channel = [&](int shift) {
        const QRgb lit = (texel >> shift & 255) * (light >> shift & 255) >> lightBits;
        return std::min(lit + (fog >> shift & 255), 255U) << shift;
    };
    return 0xFF000000 | channel(16) | channel(8) | channel(0);
}

void drawWalls(const ColumnGroup& group, const QRgb* texels, int from, int to, QRgb* pixels,
               qsizetype stride)
{
    for (int lane = 0; lane < groupWidth; ++lane) {
        const QRgb* column = texels + group.texel[lane];
        const QRgb light = group.light[lane];
        const QRgb fog = group.fog[lane];
        const int first = std::max(from, group.top[lane]);
        const int end = std::min(to, group.bottom[lane]);
        if (first >= end)
            continue;
        int row = group.rowAtTop[lane] + (first - group.top[lane]) * group.rowStep[lane];
        for (int y = first; y < end; ++y, row += group.rowStep[lane]) {
            const QRgb texel = column[std::min(row >> 16, group.lastRow[lane]) * TextureAtlas::stride];
            pixels[y * stride + lane] = shaded(texel, light, fog);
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
    for (int pixel = span.firstGroup * groupWidth; pixel < span.endGroup * groupWidth; ++pixel) {
        const FixedCoordinate x = row.x + row.xStep * pixel;
        const FixedCoordinate y = row.y + row.yStep * pixel;
        const int material =
            span.materials[(y >> coordinateBits) % side * side + (x >> coordinateBits) % side];
        const QRgb texel = span.texels[material * TextureAtlas::sheetTexels +
                                       texelAt(y, row.yLevel) * TextureAtlas::stride + texelAt(x, row.xLevel)];
        const QRgb* lights = span.lights + pixel / groupWidth;
        const QRgb light = mixPixels(lights[0], lights[1], pixel % groupWidth * (256 / groupWidth));
        pixels[pixel] = shaded(texel, light, row.fog);
    }
}

void drawSprite(const SpriteSpan& span, const ColumnGroup* groups, QRgb* pixels)
{
    for (int x = span.left; x < span.right; ++x) {
        if (span.depth >= groups[x / groupWidth].depth[x % groupWidth])
            continue;
        const int position = span.position + (x - span.left) * span.step;
        const QRgb* pair = span.texels + (position >> 16);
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
