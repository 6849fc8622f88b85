#include "render/art/Fittings.h"

#include "render/art/MechanismArt.h"
#include "render/art/Noise.h"
#include "render/art/Painting.h"
#include "render/art/PickupArt.h"

namespace raymaze {

void addWallShadow(QImage& wall, bool hasCeiling)
{
    QLinearGradient shadow(0, 0, 0, 100);
    for (int step = 0; step <= 50; ++step) {
        const float down = float(step) / 50;
        const float dark = (hasCeiling ? 0.55F : 0) * (1 - smoothStep(-0.1F, 0.2F, down)) +
                           0.55F * smoothStep(0.8F, 1.1F, down);
        shadow.setColorAt(down, QColor::fromRgbF(0, 0, 0, dark));
    }
    TexturePainter(wall).fillRect(0, 0, 100, 100, shadow);
}

void addFrieze(QImage& wall, const QColor& colour)
{
    TexturePainter painter(wall);
    painter.fillRect(QRectF(0, 20.4, 100, 9.2), translucent(colour, 170));
    for (int repeat = 0; repeat < 12; ++repeat) {
        const QPainterPath motif =
            outlineOf(spiral({1.4 + repeat * 100.0 / 12, 22.3, 5.5, 5.4}), 0.75);
        painter.fillPath(motif, QColor(236, 214, 160, 120));
    }
}

void addStationTrim(QImage& wall, const QColor& colour)
{
    TexturePainter painter(wall);
    const QPainterPath hatch = polygonPath(
        {{12, 29}, {38, 29}, {42, 33}, {42, 58}, {38, 62}, {12, 62}, {8, 58}, {8, 33}, {12, 29}});
    for (const double left : {0.0, 50.0}) {
        const QPainterPath recess = hatch.translated(left, 0);
        painter.strokePath(recess.translated(0.15, 0.4), QPen(QColor(255, 255, 255, 60), 0.5));
        painter.fillPath(recess, QColor(0, 0, 10, 30));
        painter.strokePath(recess, QPen(QColor(0, 0, 10, 90), 0.5));

        QLinearGradient spill(0, 20, 0, 34);
        spill.setStops({{0, translucent(colour.lighter(130), 70)}, {1, Qt::transparent}});
        painter.fillRect(QRectF(left + 9, 20, 32, 14), spill);
        painter.fillRaised(plate({left + 7.5, 19.2, 35, 3.8}, 1.2), iron);
        painter.fillPath(plate({left + 9, 20.2, 32, 1.8}, 0.9), colour.lighter(165));
    }
    for (int slot = 0; slot < 20; ++slot)
        painter.fillPath(plate({1.6 + slot * 5, 77, 1.8, 7}, 0.9), QColor(0, 0, 10, 70));
    painter.fillRaised(plate({-5, 68.6, 110, 2.6}), litFromAbove(colour, 68.6, 71.2));
}

void addBanner(QImage& wall, const QColor& colour)
{
    TexturePainter painter(wall);
    const QPainterPath cloth =
        polygonPath({{33, 14}, {67, 14}, {67, 66}, {50, 78}, {33, 66}, {33, 14}});
    QLinearGradient folds(33, 0, 67, 0);
    for (int fold = 0; fold <= 8; ++fold)
        folds.setColorAt(fold / 8.0, fold % 2 == 0 ? colour.darker(125) : colour);
    painter.fillRaised(cloth, folds);
    const QTransform shrink =
        QTransform::fromTranslate(50, 45).scale(0.86, 0.9).translate(-50, -45);
    painter.strokePath(shrink.map(cloth), QPen(brass, 0.6));
    painter.fillPath(outlineOf(spiral({42, 34, 16, 16}), 2), litFromAbove(brass, 34, 50));
    painter.fillRaised(plate({29, 12.4, 42, 2.2}, 1.1), litFromAbove(brass.darker(130), 12, 15));
}

void addMedallion(QImage& wall, const QColor& colour)
{
    TexturePainter painter(wall);
    const QPointF centre(50, 54);
    QPolygonF rays;
    for (int point = 0; point <= 32; ++point)
        rays << centre + QLineF::fromPolar(point % 2 == 0 ? 20 : 15, point * 11.25).p2();
    painter.fillRaised(polygonPath(rays), litFromAbove(brass, 34, 74));
    painter.fillRaised(disc(13, centre), litFromAbove(colour, 41, 67));
    painter.fillRaised(outlineOf(spiral({43.5, 47.5, 13, 13}), 1.7), brass);
}

void addVent(QImage& wall, const QColor& colour)
{
    TexturePainter painter(wall);
    painter.fillRaised(plate({27, 24, 46, 36}, 2), litFromAbove(iron.lighter(150), 24, 60));
    painter.fillPath(plate({30, 27, 40, 24}), iron.darker(150));
    for (int slat = 0; slat < 6; ++slat) {
        const QRectF bounds(30, 27.6 + slat * 4, 40, 2.6);
        painter.fillPath(plate(bounds),
                         litFromAbove(iron.lighter(125), bounds.top(), bounds.bottom()));
    }
    for (int lamp = 0; lamp < 3; ++lamp)
        painter.fillRaised(plate({31.0 + lamp * 6, 54.2, 4, 2.4}), colour.lighter(130));
}

void addScreen(QImage& wall, const QColor& colour)
{
    TexturePainter painter(wall);
    painter.fillRaised(plate({22, 26, 56, 37}, 2.5), litFromAbove(iron.lighter(130), 26, 63));
    QRadialGradient glass({50, 44}, 30);
    glass.setStops({{0, colour.darker(330)}, {1, iron.darker(300)}});
    painter.fillPath(plate({25, 29, 50, 31}, 1.5), glass);
    painter.fillPath(outlineOf(spiral({30, 36, 17, 17}), 1.8), colour);
    for (int line = 0; line < 5; ++line)
        painter.fillPath(plate({53, 35.0 + line * 4.4, 18.0 - line * 7 % 11, 1.5}),
                         colour.darker(140));
}

void addPainting(QImage& wall, const QImage& picture)
{
    constexpr int side = 56;
    const QImage fitted =
        picture.scaledToWidth(wall.width() * side / 100, Qt::SmoothTransformation);
    TexturePainter painter(wall);
    painter.fillRaised(plate({18.5, 13.5, 63, 63}), litFromAbove(brass.darker(140), 13, 77));
    painter.fillPath(plate({21, 16, 58, 58}), iron.darker(250));
    painter.drawImage(QRectF(22, 17, side, side), fitted);
}

void addDoorFrame(QImage& wall)
{
    TexturePainter painter(wall);
    painter.fillRaised(plate({36, -5, 28, 110}), litFromAbove(iron.lighter(140), 0, 100));
    painter.fillRect(QRectF(47.5, 0, 5, 100), iron.darker(260));
    for (int bolt = 0; bolt < 7; ++bolt) {
        for (const double x : {41.5, 58.5})
            painter.fillRaised(disc(1.1, {x, 8.0 + bolt * 14}), iron.lighter(210));
    }
}

void addDoorEmblem(QImage& door, KeyColour colour)
{
    TexturePainter painter(door);
    const QColor tint = keyTint(colour);
    for (const double top : {15.0, 79.0})
        painter.fillRaised(plate({-5, top, 110, 6}), litFromAbove(tint.darker(125), top, top + 6));
    painter.fillRaised(disc(22), litFromAbove(iron.lighter(200), 28, 72));
    painter.fillPath(disc(20), iron.darker(190));
    const QPainterPath emblem = signAt({50, 50}, keyShape(colour), 15);
    painter.fillRaised(emblem, litFromAbove(tint, 35, 65));
    painter.fillPath(disc(2.3, {50, 48.6}), iron.darker(190));
    painter.fillPath(plate({48.9, 49, 2.2, 6}), iron.darker(190));
}

void addDoorEdge(QImage& door)
{
    TexturePainter painter(door);
    painter.setBrush(Qt::NoBrush);
    for (const auto& [colour, width] :
         {std::pair(QColor(Qt::white), 16.0), {QColor(Qt::black), 7.0}}) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        // The posts of the frame hide the outermost strips of the door.
        painter.drawRect(7, 0, 86, 100);
    }
}

void addLamp(QImage& ceiling, const QColor& colour)
{
    TexturePainter painter(ceiling);
    QRadialGradient halo({50, 50}, 42);
    halo.setStops({{0.3, translucent(colour, 120)}, {1, Qt::transparent}});
    painter.fillRect(0, 0, 100, 100, halo);
    painter.fillPath(disc(15), iron);
    QRadialGradient glass({50, 50}, 13);
    glass.setStops({{0.45, Qt::white}, {1, colour}});
    painter.fillPath(disc(13), glass);
}

void addExitRing(QImage& floor)
{
    TexturePainter painter(floor);
    painter.fillRaised(disc(42), iron);
    painter.strokePath(disc(38), QPen(portalTint(), 1.6));
    painter.strokePath(disc(32), QPen(portalTint().darker(130), 2.4, Qt::DotLine, Qt::FlatCap));
    painter.fillPath(outlineOf(spiral({36, 36, 28, 28}), 3), portalTint().darker(130));
}

} // namespace raymaze
