#include "render/art/CombatArt.h"

#include "render/art/Painting.h"
#include "render/art/RobotArt.h"
#include "render/scene/Sprites.h"

namespace raymaze {
namespace {

QPainterPath supplyShape(Supply supply)
{
    QPainterPath shape;
    if (supply == Supply::Energy) {
        shape.addPolygon(
            {{0.35, -0.92}, {-0.6, 0.16}, {-0.08, 0.16}, {-0.35, 0.92}, {0.6, -0.2}, {0.08, -0.2}});
    } else {
        shape.moveTo(0, -0.88);
        shape.quadTo(0.35, -0.62, 0.72, -0.62);
        shape.cubicTo(0.78, 0.2, 0.5, 0.62, 0, 0.9);
        shape.cubicTo(-0.5, 0.62, -0.78, 0.2, -0.72, -0.62);
        shape.quadTo(-0.35, -0.62, 0, -0.88);
    }
    shape.closeSubpath();
    return shape;
}

SpriteImage glowingDot(const QColor& colour, const QColor& core)
{
    return SpriteImage::painted(
        [&](QPainter& painter) {
            paintGlow(painter, {0, 0}, 1, colour);
            paintGlow(painter, {0, 0}, 0.5, core);
            painter.setBrush(core);
            painter.drawEllipse({0, 0}, 0.2, 0.2);
        },
        2 * SpriteImage::blurSize);
}

} // namespace

QColor supplyTint(Supply supply)
{
    return supply == Supply::Shield ? QColor(0x58, 0xe0, 0x6e) : QColor(0x4f, 0xb0, 0xff);
}

void paintSupplySign(QPainter& painter, Supply supply)
{
    const QPainterPath shape = supplyShape(supply);
    const QColor tint = supplyTint(supply);
    QLinearGradient face(0, -0.9, 0, 0.9);
    face.setStops({{0, tint.lighter(135)}, {1, tint.darker(130)}});
    painter.strokePath(shape, roundPen(Qt::white, 0.24));
    painter.strokePath(shape, roundPen(tint.darker(400), 0.12));
    painter.fillPath(shape, face);
    if (supply == Supply::Shield) {
        painter.fillRect(QRectF(-0.12, -0.44, 0.24, 0.8), tint.darker(400));
        painter.fillRect(QRectF(-0.4, -0.16, 0.8, 0.24), tint.darker(400));
    }
}

const SpriteImage& boltSprite()
{
    static const SpriteImage sprite =
        glowingDot(QColor(0xff, 0x5a, 0x14), QColor(0xff, 0xf0, 0xb8));
    return sprite;
}

const SpriteImage& sparkSprite(SparkKind kind)
{
    static const std::array sprites{
        glowingDot(warningTint(), QColor(0xff, 0xf0, 0xb8)),
        glowingDot(supplyTint(Supply::Energy), QColor(0xe6, 0xf8, 0xff)),
        SpriteImage::painted(
            [](QPainter& painter) { paintGlow(painter, {0, 0}, 1, QColor(0x4a, 0x4a, 0x50)); },
            SpriteImage::blurSize)};
    return sprites[int(kind)];
}

const SpriteImage& laneSprite()
{
    static const SpriteImage sprite = SpriteImage::painted(
        [](QPainter& painter) {
            // It is a ring, unlike the dots of a hint.
            painter.strokePath(disc(0.68, {}), QPen(QColor(0x30, 0x0c, 0x04), 0.6));
            painter.strokePath(disc(0.68, {}), QPen(QColor(0xff, 0x5a, 0x28), 0.36));
        },
        SpriteImage::blurSize);
    return sprite;
}

const SpriteImage& forceFieldSprite()
{
    static const SpriteImage sprite = SpriteImage::painted([](QPainter& painter) {
        const QColor violet(0xc8, 0xa4, 0xff);
        painter.scale(1, 0.64);
        QRadialGradient skin({0, 0}, 1);
        skin.setStops({{0.6, translucent(violet, 0)},
                       {0.94, translucent(violet, 150)},
                       {1, translucent(violet, 0)}});
        painter.setBrush(skin);
        painter.drawEllipse({0, 0}, 1.0, 1.0);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(translucent(violet, 140), 0.015));
        for (const double width : {0.3, 0.68}) {
            painter.drawEllipse({0, 0}, width, 0.95);
            painter.drawEllipse({0, 0}, 0.95, width);
        }
    });
    return sprite;
}

const SpriteImage& sealSprite()
{
    static const SpriteImage sprite = SpriteImage::painted([](QPainter& painter) {
        painter.setPen(QPen(QColor(0x2f, 0x6a, 0x48), 0.1));
        painter.setBrush(QColor(0x0c, 0x16, 0x14, 235));
        painter.drawEllipse({0, 0}, 0.6, 0.86);
        QPainterPath cross;
        for (const double side : {-0.5, 0.5})
            cross.addPolygon({{side, -0.58}, {-side, 0.58}});
        painter.strokePath(cross, roundPen(signInk, 0.2));
        painter.strokePath(cross, roundPen(QColor(0xe8, 0x48, 0x3c), 0.11));
    });
    return sprite;
}

} // namespace raymaze
