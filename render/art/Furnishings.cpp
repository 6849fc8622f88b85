#include "render/art/Furnishings.h"

#include "render/art/Fittings.h"
#include "render/art/Noise.h"
#include "render/art/Painting.h"

namespace raymaze {

namespace {

/// Returns a gradient that shades a cylinder, such as a column or a pipe, from side to side.
QLinearGradient roundAcross(QPointF from, QPointF to, const QColor& colour)
{
    QLinearGradient gradient(from, to);
    gradient.setStops({{0, colour.darker(150)},
                       {0.35, colour.lighter(120)},
                       {0.6, colour},
                       {1, colour.darker(190)}});
    return gradient;
}

QPainterPath beam(QPointF from, QPointF to, double width)
{
    return outlineOf(polygonPath({from, to}), width);
}

} // namespace

void addColumns(QImage& wall, const QColor& colour)
{
    addFrieze(wall, colour);
    const QColor marble(0xe6, 0xd6, 0xb4);
    TexturePainter painter(wall);
    for (const double middle : {0.0, 100.0}) {
        const QLinearGradient shaft = roundAcross({middle - 11, 0}, {middle + 11, 0}, marble);
        painter.fillRaised(plate({middle - 10, 8, 20, 86}), shaft);
        for (const double flute : {-7.0, -2.5, 2.5, 7.0})
            painter.fillPath(plate({middle + flute - 0.7, 20, 1.4, 64}), QColor(60, 40, 10, 60));
        for (const double top : {9.0, 87.0})
            painter.fillRaised(plate({middle - 13.5, top, 27, 7}, 2.5), shaft);
    }
    painter.fillRaised(plate({-5, -1, 110, 9}), litFromAbove(marble, 0, 10));
}

void addTimbers(QImage& wall, const QColor& colour)
{
    TexturePainter painter(wall);
    const QLinearGradient wood = litFromAbove(colour, 0, 100);
    painter.fillRaised(beam({0, 42}, {34, 8}, 7), wood);
    painter.fillRaised(beam({100, 42}, {66, 8}, 7), wood);
    for (const double middle : {0.0, 100.0}) {
        painter.fillRaised(plate({middle - 8, -5, 16, 110}),
                           roundAcross({middle - 12, 0}, {middle + 12, 0}, colour));
        for (const double top : {44.0, 84.0})
            painter.fillRaised(plate({middle - 8.5, top, 17, 3.5}), iron);
    }
    painter.fillRaised(plate({-5, -2, 110, 13}), wood);
}

void addCasks(QImage& wall, const QColor& colour)
{
    TexturePainter painter(wall);
    for (const QPointF centre : {QPointF(30, 80), QPointF(70, 80), QPointF(50, 45.5)}) {
        painter.fillRaised(disc(20, centre), iron.lighter(140));
        painter.fillPath(disc(18, centre), colour.darker(170));
        painter.fillPath(disc(15.5, centre),
                         litFromAbove(colour, centre.y() - 16, centre.y() + 16));
        for (const double joint : {-9.0, -3.0, 3.0, 9.0}) {
            const double half = std::sqrt(15.5 * 15.5 - joint * joint);
            painter.fillRect(QRectF(centre.x() + joint, centre.y() - half, 0.5, 2 * half),
                             colour.darker(220));
        }
        painter.fillRaised(disc(2.2, centre + QPointF(0, 8)), brass);
    }
}

void addIcicles(QImage& wall, const QColor& colour)
{
    TexturePainter painter(wall);
    constexpr int count = 14;
    for (int icicle = 0; icicle < count; ++icicle) {
        const double middle = (icicle + 0.5) * 100 / count;
        const QPainterPath spike = polygonPath(
            {{middle - 3.4, 0}, {middle + 3.4, 0}, {middle, 10 + 24.0 * scatter(icicle, 5)}});
        painter.fillRaised(spike, roundAcross({middle - 5, 0}, {middle + 5, 0}, colour));
    }
    QPainterPath drift({0, 100});
    drift.lineTo(0, 88);
    drift.cubicTo(30, 78, 62, 98, 100, 88);
    drift.lineTo(100, 100);
    painter.fillPath(drift, colour);
}

void addPipes(QImage& wall, const QColor& colour)
{
    TexturePainter painter(wall);
    painter.fillRaised(plate({74, -5, 9, 110}), roundAcross({74, 0}, {83, 0}, iron.lighter(190)));
    for (const auto& [top, width] : {std::pair(13.0, 13.0), {29.0, 6.0}, {74.0, 10.0}}) {
        painter.fillRaised(plate({-5, top, 110, width}),
                           roundAcross({0, top}, {0, top + width}, colour));
        painter.fillRaised(plate({20, top - 1.5, 6, width + 3}, 1),
                           roundAcross({0, top - 2}, {0, top + width + 2}, iron.lighter(200)));
    }
    painter.fillRaised(disc(7, {78.5, 53}), brass.darker(120));
    painter.fillPath(disc(5.5, {78.5, 53}), QColor(0xd8, 0xd2, 0xc0));
    painter.fillPath(beam({78.5, 53}, {81.5, 50}, 0.8), iron);
}

void addFurnace(QImage& wall, const QColor& colour)
{
    TexturePainter painter(wall);
    painter.fillRaised(plate({16, 36, 52, 37}, 8), litFromAbove(iron.lighter(130), 36, 73));
    QRadialGradient fire({42, 70}, 32);
    fire.setStops({{0, QColor(0xff, 0xe0, 0x8a)}, {0.45, colour}, {1, colour.darker(260)}});
    painter.fillPath(plate({20, 40, 44, 29}, 6), fire);
    for (int bar = 0; bar < 4; ++bar)
        painter.fillPath(plate({27.5 + bar * 9, 39, 2, 31}), iron.darker(130));
}

void addGrating(QImage& floor, const QColor& glow)
{
    TexturePainter painter(floor);
    painter.fillRaised(plate({26, 26, 48, 48}, 2), iron);
    QRadialGradient embers({50, 50}, 30);
    embers.setStops({{0, glow}, {1, glow.darker(240)}});
    for (int slot = 0; slot < 25; ++slot) {
        const int row = slot / 5;
        painter.fillPath(plate({29.5 + slot % 5 * 8.5, 29.5 + row * 8.5, 7, 7}, 1), embers);
    }
}

void addBlossoms(QImage& hedge, const QColor& colour)
{
    TexturePainter painter(hedge);
    for (int blossom = 0; blossom < 46; ++blossom) {
        const QPointF centre(8 + 84 * scatter(blossom, 6), 12 + 66 * scatter(blossom, 7));
        for (int petal = 0; petal < 5; ++petal)
            painter.fillPath(
                disc(1.5, centre + QLineF::fromPolar(1.7, petal * 72 + blossom * 20).p2()),
                colour.darker(100 + petal * 6));
        painter.fillPath(disc(0.9, centre), brass.lighter(130));
    }
}

void addTrellis(QImage& hedge, const QColor& colour)
{
    TexturePainter painter(hedge);
    QPainterPath arch({24, 100});
    arch.lineTo(24, 42);
    arch.arcTo(24, 16, 52, 52, 180, -180);
    arch.lineTo(76, 100);
    painter.setClipPath(arch);
    for (int slat = -6; slat < 8; ++slat) {
        painter.fillRaised(beam({slat * 14.0, 0}, {slat * 14.0 + 100, 100}, 1.6), colour);
        painter.fillRaised(beam({100 - slat * 14.0, 0}, {-slat * 14.0, 100}, 1.6), colour);
    }
    painter.setClipping(false);
    painter.fillRaised(outlineOf(arch, 4), colour);
}

} // namespace raymaze
