#include "render/art/PortalArt.h"

#include "render/art/Noise.h"
#include "render/scene/Colour.h"
#include "render/scene/Scene.h"
#include "render/scene/Sprites.h"

#include <QColor>

#include <cmath>
#include <numbers>

namespace raymaze {
namespace {

constexpr int whirlFrames = 20;
constexpr int whirlFramesPerSecond = 24;
constexpr int whirlArms = 4;

/// A texel of the portal's whirl, with the values that are the same in every frame.
struct WhirlTexel {
    float phaseSine = 0;
    float phaseCosine = 0;
    float radius = 0; ///< 1 on the rim

    QRgb colourAt(float turnSine, float turnCosine) const
    {
        const Colour green = Colour::hex(portalTint().rgb());
        const float wave = 0.5F + 0.5F * (phaseSine * turnCosine + phaseCosine * turnSine);
        const float core = 1 - smoothStep(0, 0.5F, radius);
        const float rim = 1 - smoothStep(0, 0.075F, std::abs(radius - 1));
        const float inside = 1 - smoothStep(0.98F, 1.02F, radius);
        const float halo = 1 - smoothStep(0.75F, 1.25F, radius);

        Colour colour =
            mix(green * 0.16F, green * 0.95F, wave * wave * (0.55F + 0.4F * radius) + 0.5F * core);
        colour = mix(green, colour, inside);
        colour = mix(colour, {0.88F, 1, 0.94F}, std::max(core * core * core, 0.85F * rim));
        const float alpha = std::max({0.96F * inside, rim, halo});
        return ((colour * alpha).packed() & RGB_MASK) | QRgb(std::ceil(alpha * 255)) << 24;
    }
};

std::vector<WhirlTexel> whirlTexels()
{
    constexpr int size = SpriteImage::softSize;
    std::vector<WhirlTexel> texels;
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const float across = (float(2 * x + 1) / size - 1) / 0.58F;
            const float down = (float(2 * y + 1) / size - 1) / 0.79F;
            const float radius = std::hypot(across, down);
            const float phase = whirlArms * std::atan2(down, across) + 13 * std::sqrt(radius) +
                                1.3F * Noise::coarse().at(2 * x, 2 * y);
            texels.push_back({std::sin(phase), std::cos(phase), radius});
        }
    }

    return texels;
}

SpriteImage paintWhirl(int frame)
{
    static const std::vector<WhirlTexel> texels = whirlTexels();
    const float turn = 2 * std::numbers::pi_v<float> * float(frame) / whirlFrames;
    QImage image(SpriteImage::softSize, SpriteImage::softSize, QImage::Format_ARGB32_Premultiplied);
    std::ranges::transform(
        texels, reinterpret_cast<QRgb*>(image.bits()),
        [sine = std::sin(turn), cosine = std::cos(turn)](const WhirlTexel& texel) {
            return texel.radius < 1.25F ? texel.colourAt(sine, cosine) : 0;
        });
    return SpriteImage(image);
}

} // namespace

QColor portalTint()
{
    return {0x3d, 0xf0, 0x8c};
}

const SpriteImage* portalSprite(double seconds, Scene& scene)
{
    static constexpr SpriteRecipe whirl{whirlFrames, paintWhirl};
    return scene.spriteFrom(whirl, int(std::size_t(seconds * whirlFramesPerSecond) % whirlFrames));
}

} // namespace raymaze
