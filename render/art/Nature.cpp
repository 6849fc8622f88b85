#include "render/art/Nature.h"

#include "render/art/Noise.h"
#include "render/art/Painting.h"
#include "render/scene/Pixels.h"

namespace raymaze {

namespace {

template <typename ColourAt>
QImage textureOf(ColourAt colourAt)
{
    return generateImage({TextureAtlas::size, TextureAtlas::size}, QImage::Format_RGB32,
                         [&](int x, int y) { return colourAt(x, y).packed(); });
}

} // namespace

QImage paintHedge()
{
    QImage image = textureOf(
        [](int x, int y) { return Colour::hex(0x1f3d1a) * (1 + 0.4F * Noise::medium().at(x, y)); });
    TexturePainter painter(image);
    constexpr int leaves = 3600;
    for (int leaf = 0; leaf < leaves; ++leaf) {
        const QPointF centre(100 * scatter(leaf, 1), 100 * scatter(leaf, 2));
        // Later leaves lie on top, and so are lighter.
        const float clump = Noise::coarse().at(int(centre.x() * TextureAtlas::size / 100),
                                               int(centre.y() * TextureAtlas::size / 100));
        const float light = 0.55F * float(leaf) / leaves + 0.3F * scatter(leaf, 3) + 0.25F * clump;
        painter.setBrush(QColor(mix(Colour::hex(0x2a5424), Colour::hex(0x79ad48), light).packed()));
        for (const double wrap : {0.0, centre.x() < 50 ? 100.0 : -100.0}) {
            if (std::abs(centre.x() + wrap - 50) > 53)
                continue;
            painter.setWorldTransform(QTransform::fromTranslate(centre.x() + wrap, centre.y())
                                          .rotate(360 * scatter(leaf, 4)));
            painter.drawEllipse({0, 0}, 2.1, 1.05);
        }
    }
    painter.end();
    return image;
}

QImage paintGround(QRgb grit, QRgb patches, float patchCover)
{
    return textureOf([=](int x, int y) {
        const float grain = Noise::fine().at(x, y);
        const float tone = 1 + 0.14F * grain + 0.22F * Noise::fine().slopeAt(x, y) +
                           0.07F * Noise::medium().at(x, y);
        const float patch = smoothStep(0.5F - patchCover, 0.75F - patchCover,
                                       Noise::coarse().at(x, y) + 0.3F * grain);
        return mix(Colour::hex(grit), Colour::hex(patches), patch) * tone;
    });
}

// The crystals are a Voronoi pattern: each texel belongs to the nearest of some scattered points.
QImage paintIce(QRgb light, QRgb dark, int crystalsASide)
{
    const int count = crystalsASide;
    const float pitch = float(TextureAtlas::size) / float(count);
    const auto numberOf = [count](int column, int row) {
        return (row + count) % count * count + (column + count) % count;
    };
    std::vector<std::array<float, 3>> chances;
    chances.reserve(std::size_t(count) * count);
    for (int crystal = 0; crystal < count * count; ++crystal)
        chances.push_back({scatter(crystal, 1), scatter(crystal, 2), scatter(crystal, 3)});

    return textureOf([&](int x, int y) {
        const float across = float(x) / pitch;
        const float down = float(y) / pitch;
        std::array distances{9.F, 9.F};
        float tone = 0;
        for (int row = int(down) - 1; row <= int(down) + 1; ++row) {
            for (int column = int(across) - 1; column <= int(across) + 1; ++column) {
                const auto& [right, below, shade] = chances[numberOf(column, row)];
                const float offsetX = across - float(column) - right;
                const float offsetY = down - float(row) - below;
                const float distance = std::sqrt(offsetX * offsetX + offsetY * offsetY);
                if (distance < distances[0])
                    tone = shade * 0.7F + 0.15F - 0.45F * (offsetY + offsetX * (shade - 0.5F));
                distances = {std::min(distance, distances[0]),
                             std::clamp(distance, distances[0], distances[1])};
            }
        }
        const Colour face =
            mix(Colour::hex(dark), Colour::hex(light), tone + 0.08F * Noise::medium().at(x, y));
        return mix(Colour::hex(0xe4f4ff), face,
                   0.35F + 0.65F * smoothStep(0, 0.035F, distances[1] - distances[0]));
    });
}

QImage paintSky(QRgb clear, QRgb cloud, QRgb cloudShadow)
{
    return textureOf([=](int x, int y) {
        const float vapour = Noise::coarse().at(x, y) + 0.12F * Noise::medium().at(x, y);
        const Colour inCloud =
            mix(Colour::hex(cloud), Colour::hex(cloudShadow), smoothStep(0.25F, 0.9F, vapour));
        return mix(Colour::hex(clear), inCloud, smoothStep(-0.05F, 0.4F, vapour));
    });
}

} // namespace raymaze
