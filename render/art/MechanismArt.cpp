#include "render/art/MechanismArt.h"

#include "render/art/Model.h"
#include "render/art/Noise.h"
#include "render/art/Painting.h"
#include "render/scene/Scene.h"
#include "render/scene/Sprites.h"

#include <cmath>
#include <numbers>

namespace raymaze {
namespace {

QPainterPath onTexture(const QPainterPath& sign, double radius)
{
    return signAt({50, 50}, sign, radius);
}

SpriteImage paintTeleporter(SquareKind kind)
{
    return SpriteImage::painted([kind](QPainter& painter) {
        const QColor tint = teleporterTint(kind);
        QLinearGradient beam(-0.62, 0, 0.62, 0);
        beam.setStops({{0, Qt::transparent},
                       {0.1, translucent(tint, 120)},
                       {0.5, translucent(tint, 40)},
                       {0.9, translucent(tint, 120)},
                       {1, Qt::transparent}});
        painter.fillRect(QRectF(-0.62, -0.86, 1.24, 1.72), beam);
        for (const double height : {-0.86, -0.55, 0.55, 0.86}) {
            QPainterPath ring;
            ring.addEllipse({0, height}, 0.58, 0.1 * std::abs(height));
            painter.strokePath(ring, roundPen(tint.darker(300), 0.06));
            painter.strokePath(ring, roundPen(tint.lighter(130), 0.035));
        }
        paintGlow(painter, {0, 0}, 0.6, tint);
        const QPainterPath letter = QTransform::fromScale(0.34, 0.34).map(teleporterSign(kind));
        painter.strokePath(letter, roundPen(signInk, 0.17));
        painter.strokePath(letter, roundPen(Qt::white, 0.09));
    });
}

SpriteImage paintLever(Channel channel, float degrees)
{
    const Model::Finish steel{0x59616f, 0.6F};
    Model lever;
    lever.addRod({0, -0.92F, 0}, {0, -0.78F, 0}, 0.5F, steel);
    lever.addRod({0, -0.8F, 0}, {0, -0.3F, 0}, 0.16F, steel);
    lever.addRod({0, -0.25F, -0.16F}, {0, -0.25F, 0.16F}, 0.3F, {channelTint(channel).rgb(), 0.6F});
    lever.turned({0, -0.25F, 0}, degrees, {0, 0, 1}, [&] {
        lever.addRod({0, -0.25F, 0}, {0, 0.6F, 0}, 0.06F, {0xc7cfda, 0.9F});
        lever.addBall({0, 0.66F, 0}, 0.2F, {.colour = channelTint(channel).rgb(), .glows = true});
    });
    const QImage picture = lever.picture(15, SpriteImage::softSize);
    return SpriteImage::painted([&](QPainter& painter) {
        painter.drawImage(QRectF(-1, -1, 2, 2), picture);
        painter.fillPath(disc(0.26, {-0.04, 0.27}), QColor(signInk));
        painter.fillPath(signAt({-0.04, 0.27}, channelShape(channel), 0.21), channelTint(channel));
    });
}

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

QColor teleporterTint(SquareKind teleporter)
{
    constexpr std::array<QRgb, allTeleporters.size()> tints{0xc78bff, 0x4fe0e8, 0xff8fc4};
    return tints.at(int(teleporter) - int(allTeleporters.front()));
}

QColor gateTint()
{
    return {0xd8, 0xf2, 0xff};
}

QColor channelTint(Channel channel)
{
    constexpr std::array<QRgb, allChannels.size()> tints{0xffa82e, 0x9be04a, 0xd58cff, 0xeef2f8};
    return tints.at(int(channel));
}

QPainterPath teleporterSign(SquareKind teleporter)
{
    QPainterPath letter;
    if (teleporter == SquareKind::TeleporterX) {
        letter.addPolygon({{-0.65, -0.75}, {0.65, 0.75}});
        letter.addPolygon({{0.65, -0.75}, {-0.65, 0.75}});
    } else if (teleporter == SquareKind::TeleporterY) {
        letter.addPolygon({{-0.65, -0.75}, {0, 0.05}, {0.65, -0.75}});
        letter.addPolygon({{0, 0.05}, {0, 0.8}});
    } else {
        letter.addPolygon({{-0.6, -0.72}, {0.6, -0.72}, {-0.6, 0.72}, {0.6, 0.72}});
    }
    return letter;
}

QPainterPath gateSign(Direction direction)
{
    QPainterPath chevrons;
    for (const double tip : {0.0, 0.8})
        chevrons.addPolygon({{tip - 0.7, -0.8}, {tip, 0}, {tip - 0.7, 0.8}});
    return QTransform().rotate(angleOf(direction).degrees()).map(chevrons);
}

QPainterPath switchSign()
{
    QPainterPath lever;
    lever.setFillRule(Qt::WindingFill);
    lever.addRect(-0.75, 0.5, 1.5, 0.35);
    lever.addPolygon({{0.3, -0.5}, {0.52, -0.38}, {0, 0.6}, {-0.28, 0.6}, {0.3, -0.5}});
    lever.addEllipse({0.42, -0.52}, 0.36, 0.36);
    return lever;
}

QPainterPath channelShape(Channel channel)
{
    QPolygonF outline;
    switch (channel) {
    case Channel::First: outline = {{0, -1}, {0.72, 0}, {0, 1}, {-0.72, 0}}; break;
    case Channel::Second:
        for (int point = 0; point < 10; ++point)
            outline << QLineF::fromPolar(point % 2 == 0 ? 1.05 : 0.48, 90 + 36 * point).p2();
        break;
    case Channel::Third:
        for (int arm = 0; arm < 4; ++arm)
            outline << QTransform().rotate(90 * arm).map(
                QPolygonF{{-0.32, -0.9}, {0.32, -0.9}, {0.32, -0.32}});
        break;
    case Channel::Fourth:
        for (int degrees = 50; degrees <= 310; degrees += 13)
            outline << QLineF::fromPolar(0.95, degrees).p2();
        for (int degrees = 270; degrees >= 90; degrees -= 15)
            outline << QLineF::fromPolar(0.72, degrees).p2() + QPointF(0.55, 0);
        break;
    }
    QPainterPath shape = polygonPath(outline);
    shape.closeSubpath();
    return shape;
}

const SpriteImage* portalSprite(double seconds, Scene& scene)
{
    static const SpriteRecipe whirl{whirlFrames, paintWhirl};
    return scene.spriteFrom(whirl, int(std::size_t(seconds * whirlFramesPerSecond) % whirlFrames));
}

const SpriteImage& teleporterSprite(SquareKind teleporter)
{
    static const std::array sprites{paintTeleporter(allTeleporters[0]),
                                    paintTeleporter(allTeleporters[1]),
                                    paintTeleporter(allTeleporters[2])};
    return sprites.at(int(teleporter) - int(allTeleporters.front()));
}

const SpriteImage* leverSprite(Channel channel, bool isFlipped, Scene& scene)
{
    static const SpriteRecipe levers{
        2 * int(allChannels.size()),
        [](int index) { return paintLever(Channel(index / 2), index % 2 == 1 ? 32 : -32); }};
    return scene.spriteFrom(levers, 2 * int(channel) + int(isFlipped));
}

void addPad(QImage& floor)
{
    TexturePainter painter(floor);
    painter.fillRaised(disc(44), iron.lighter(170));
    painter.fillPath(disc(38), iron);
    painter.strokePath(disc(30), QPen(QColor(0xe6, 0xec, 0xf4), 3, Qt::DotLine, Qt::FlatCap));
}

void addGateArrows(QImage& floor, Direction direction)
{
    TexturePainter painter(floor);
    painter.fillRaised(plate({3, 3, 94, 94}, 4), iron.darker(130));
    painter.strokePath(onTexture(gateSign(direction), 40), roundPen(gateTint(), 11));
}

void addBarrierTrack(QImage& floor, Channel channel)
{
    TexturePainter painter(floor);
    painter.fillRaised(plate({1, 1, 98, 98}, 2), iron);
    painter.strokePath(plate({8, 8, 84, 84}),
                       QPen(channelTint(channel), 7, Qt::DotLine, Qt::FlatCap));
    painter.fillPath(onTexture(channelShape(channel), 24), channelTint(channel).darker(130));
}

void addBarrierBars(QImage& face, Channel channel)
{
    TexturePainter painter(face);
    painter.fillRect(0, 0, 100, 100, channelTint(channel).darker(210));
    for (int bar = 0; bar < 5; ++bar)
        painter.fillRaised(plate({-5, 4.0 + bar * 20, 110, 12}),
                           litFromAbove(channelTint(channel).darker(125), bar * 20, bar * 20 + 18));
    painter.fillRaised(plate({28, 28, 44, 44}, 5), iron.darker(190));
    painter.fillPath(onTexture(channelShape(channel), 17), channelTint(channel));
}

} // namespace raymaze
