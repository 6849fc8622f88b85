#include "render/cpu/Kernel.h"

#include <cstring>

// The arithmetic of every kernel, in plain loops over the bytes of a group.
namespace raymaze {
namespace plain {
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
        rows[lane] = group.place[lane] + from * group.step[lane];

    for (int y = from; y < to; ++y) {
        Pixels surface;
        for (int lane = 0; lane < groupWidth; ++lane) {
            const unsigned row = std::min<unsigned>(rows[lane] >> 16, TextureAtlas::size);
            surface[lane] = texels[group.texel[lane] + row];
            rows[lane] += group.step[lane];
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

/// Of the fraction of a place that has `bits` of it, as mixed() takes it.
constexpr QRgb weightOf(unsigned place, int bits)
{
    return inEachByte((place >> (bits - weightBits)) % fullWeight * 256 / fullWeight);
}

void lookUpLights(const LightLine& line, QRgb* lights)
{
    constexpr int shift = coordinateBits - LightMap::pointsPerSquareBits;
    constexpr unsigned side = LightMap::pointsASide;
    for (int first = 0; first < line.count; first += groupWidth) {
        std::array<Pixels, 4> corners;
        Pixels east;
        Pixels south;
        for (int lane = 0; lane < groupWidth; ++lane) {
            const FixedCoordinate x = line.x + line.xStep * (first + lane);
            const FixedCoordinate y = line.y + line.yStep * (first + lane);
            for (unsigned corner = 0; corner < 4; ++corner)
                corners[corner][lane] = line.points[((y >> shift) + corner / 2) % side * side +
                                                    ((x >> shift) + corner % 2) % side];
            east[lane] = weightOf(x, shift);
            south[lane] = weightOf(y, shift);
        }
        Pixels light =
            mixed(mixed(corners[0], corners[1], east), mixed(corners[2], corners[3], east), south);
        for (int i = 0; i < groupBytes; ++i)
            bytesOf(light)[i] = uchar(bytesOf(light)[i] * line.visibility >> 8);
        std::memcpy(lights + first, light.data(), groupBytes);
    }
}

void drawPlane(const PlaneSpan& span, QRgb* pixels)
{
    const Row row = *span.row;
    const auto texelAt = [](FixedCoordinate coordinate, int level) {
        const FixedCoordinate inSquare = coordinate % (1 << coordinateBits);
        return inSquare >> (coordinateBits - TextureAtlas::sizeBits + level);
    };
    Pixels weights;
    for (int lane = 0; lane < groupWidth; ++lane)
        weights[lane] = inEachByte(lane * 256 / groupWidth);

    for (int group = span.firstGroup; group < span.firstGroup + span.groups; ++group) {
        Pixels surface;
        for (int lane = 0; lane < groupWidth; ++lane) {
            const FixedCoordinate x = row.x + row.xStep * (group * groupWidth + lane);
            const FixedCoordinate y = row.y + row.yStep * (group * groupWidth + lane);
            const int material = span.materials[Frame::squareIndex(x, y)];
            surface[lane] =
                span.texels[material * TextureAtlas::sheetTexels +
                            texelAt(x, row.xLevel) * TextureAtlas::stride + texelAt(y, row.yLevel)];
        }
        const Pixels light = mixed(filledWith(span.lights[group - span.firstGroup]),
                                   filledWith(span.lights[group - span.firstGroup + 1]), weights);
        std::memcpy(pixels + group * groupWidth, shaded(surface, light, filledWith(row.fog)).data(),
                    groupBytes);
    }
}

inline Pixels loaded(const QRgb* pixels)
{
    Pixels copy;
    std::memcpy(copy.data(), pixels, groupBytes);
    return copy;
}

inline Pixels alphasOf(Pixels pixels)
{
    for (QRgb& pixel : pixels)
        pixel = inEachByte(qAlpha(pixel));
    return pixels;
}

void shadeSprite(const SpriteLine& line, QRgb* result)
{
    const Pixels weights = filledWith(inEachByte(line.lowerWeight * 256 / fullWeight));
    const Pixels fog = filledWith(line.fog);
    for (int x = 0; x < line.count; x += groupWidth) {
        Pixels texels = shaded(mixed(loaded(line.upper + x), loaded(line.lower + x), weights),
                               filledWith(line.light), {});
        const Pixels alphas = alphasOf(texels);
        for (int i = 0; i < groupBytes; ++i)
            bytesOf(texels)[i] = uchar(
                std::min(bytesOf(texels)[i] + (bytesOf(alphas)[i] * bytesOf(fog)[i] >> 8), 255));
        std::memcpy(result + x, texels.data(), groupBytes);
    }
}

/// `over` is premultiplied.
inline Pixels covered(Pixels under, const Pixels& over)
{
    const Pixels alphas = alphasOf(over);
    for (int i = 0; i < groupBytes; ++i) {
        const int hidden = (bytesOf(under)[i] * (bytesOf(alphas)[i] * 257 >> 1) + 16'384) >> 15;
        bytesOf(under)[i] = uchar(std::min(bytesOf(over)[i] + bytesOf(under)[i] - hidden, 255));
    }
    return under;
}

void drawSprite(const SpriteSpan& span, const ColumnGroup* groups, QRgb* pixels, qsizetype stride)
{
    for (int first = span.left / groupWidth * groupWidth; first < span.right; first += groupWidth) {
        // What does not show reads the margin, which is transparent.
        std::array<int, groupWidth> index{};
        Pixels weights{};
        for (int lane = 0, x = first; lane < groupWidth; ++lane, ++x) {
            if (x < span.left || x >= span.right ||
                span.depth >= groups[x / groupWidth].depth[lane])
                continue;
            const int place = span.place + (x - span.left) * span.step;
            index[lane] = place / oneTexel;
            weights[lane] = weightOf(place, 16);
        }
        for (int row = 0; row < span.rowCount; ++row) {
            Pixels left;
            Pixels right;
            for (int lane = 0; lane < groupWidth; ++lane) {
                left[lane] = span.rows[row][index[lane]];
                right[lane] = span.rows[row][index[lane] + 1];
            }
            QRgb* target = pixels + row * stride + first;
            std::memcpy(target, covered(loaded(target), mixed(left, right, weights)).data(),
                        groupBytes);
        }
    }
}

} // namespace
} // namespace plain

const Kernel& plainKernel()
{
    static constexpr Kernel kernel{plain::drawWalls, plain::lookUpLights, plain::drawPlane,
                                   plain::shadeSprite, plain::drawSprite};
    return kernel;
}

} // namespace raymaze
