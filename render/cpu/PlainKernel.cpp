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

/// Applies light and fog to texels. The fog's alpha makes the result opaque.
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

/// Blends as mixPixels() does, with a weight under 256 in each byte.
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

void drawWalls(const ColumnGroup& source, const uchar* texels, int from, int to, QRgb* pixels,
               qsizetype stride)
{
    // Copying tells the compiler that writing pixels cannot change the group.
    const ColumnGroup group = source;
    std::array<unsigned, groupWidth> rows{};
    for (int lane = 0; lane < groupWidth; ++lane)
        rows[lane] = group.place[lane] + from * group.step[lane];

    for (int y = from; y < to; ++y) {
        Pixels surface;
        for (int lane = 0; lane < groupWidth; ++lane) {
            const unsigned row = std::min<unsigned>(rows[lane] >> 16, TextureAtlas::size);
            surface[lane] =
                TextureAtlas::texelAt(texels + group.texel[lane] + row * TextureAtlas::texelBytes);
            rows[lane] += group.step[lane];
        }
        const Pixels wall = shaded(surface, group.light, group.fog);
        QRgb* target = pixels + (y - from) * stride;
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

/// Returns mixed()'s weight for the fraction of a fixed-point place with `bits` fraction bits.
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
        return int(inSquare >> (coordinateBits - TextureAtlas::sizeBits + level));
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
            surface[lane] = TextureAtlas::texelAt(
                span.texels + span.level.offsetOf(material, texelAt(x, row.xLevel)) +
                texelAt(y, row.yLevel) * TextureAtlas::texelBytes);
        }
        const Pixels light = mixed(filledWith(span.lights[group - span.firstGroup]),
                                   filledWith(span.lights[group - span.firstGroup + 1]), weights);
        std::memcpy(pixels + group * groupWidth, shaded(surface, light, filledWith(row.fog)).data(),
                    groupBytes);
    }
}

void prefetchPlane(const PlaneSpan& /*span*/, int /*lane*/) {}

/// A pixel between two others, with each channel out of fullWeight.
struct Between {
    int channel(int shift) const
    {
        return int(from >> shift & 255) * (fullWeight - weight) + int(to >> shift & 255) * weight;
    }
    int alpha() const { return channel(24); }

    QRgb from;
    QRgb to;
    int weight;
};

/// Builds a pixel from `valueOf(shift)` for each channel, saturating at 255.
template <typename ValueOf>
inline QRgb pixelFrom(ValueOf valueOf)
{
    QRgb pixel = 0;
    for (const int shift : {0, 8, 16, 24})
        pixel |= QRgb(std::min(valueOf(shift), 255)) << shift;
    return pixel;
}

void shadeSprite(const SpritePatch& patch, SpriteSpan::Texels* rows)
{
    for (const SpritePatch::Line& line : patch.lines) {
        QRgb* target = (rows++)->data() + SpriteSpan::margin;
        for (int x = patch.firstStrip * groupWidth; x < patch.endStrip * groupWidth; ++x) {
            const int at = patch.mirroredFrom ? (*patch.mirroredFrom + 1) * groupWidth - 1 - x : x;
            const Between texel{patch.strips[line.upper[at / groupWidth]][at % groupWidth],
                                patch.strips[line.lower[at / groupWidth]][at % groupWidth],
                                line.lowerWeight};
            *target++ = pixelFrom([&](int shift) {
                return (texel.channel(shift) * int(patch.light >> shift & 255) >>
                        (weightBits + lightBits)) +
                       (texel.alpha() * int(patch.fog >> shift & 255) >> (weightBits + 8));
            });
        }
    }
}

/// Blends `over`, which is premultiplied, onto `under`.
inline QRgb covered(QRgb under, const Between& over)
{
    return pixelFrom([&](int shift) {
        const int left = int(under >> shift & 255) * 257 * (255 * fullWeight - over.alpha()) >> 16;
        return (over.channel(shift) + left + fullWeight / 2) >> weightBits;
    });
}

void drawSprite(const SpriteSpan& span, const ColumnGroup* groups, QRgb* pixels, qsizetype stride)
{
    for (int x = span.left; x < span.right; ++x) {
        if (span.depth >= groups[x / groupWidth].depth[x % groupWidth])
            continue;
        const int place = span.place + (x - span.left) * span.step;
        for (int row = 0; row < span.rowCount; ++row) {
            const QRgb* texels = &span.rows[row][place / oneTexel];
            QRgb& pixel = pixels[row * stride + x];
            pixel =
                covered(pixel, {texels[0], texels[1], place % oneTexel * fullWeight / oneTexel});
        }
    }
}

} // namespace
} // namespace plain

const Kernel& plainKernel()
{
    static constexpr Kernel kernel{plain::drawWalls,     plain::lookUpLights, plain::drawPlane,
                                   plain::prefetchPlane, plain::shadeSprite,  plain::drawSprite};
    return kernel;
}

#ifndef RAYMAZE_HAS_HIGHWAY
const Kernel& fastestKernel()
{
    return plainKernel();
}
#endif

} // namespace raymaze
