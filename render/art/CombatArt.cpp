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

QLinearGradient roundedMetal(double halfWidth, const QColor& colour)
{
    QLinearGradient metal(-halfWidth, 0, halfWidth, 0);
    metal.setStops({{0, colour.darker(170)},
                    {0.38, colour.lighter(125)},
                    {0.6, colour},
                    {1, colour.darker(210)}});
    return metal;
}

/// Paints a part of the gun, which tapers away from the player.
void paintGunPart(QPainter& painter, double top, double topWidth, double bottom, double bottomWidth,
                  const QColor& colour)
{
    QPainterPath part({-bottomWidth, bottom});
    part.lineTo(-topWidth, top + topWidth / 2);
    part.cubicTo(-topWidth * 0.8, top - topWidth / 6, topWidth * 0.8, top - topWidth / 6, topWidth,
                 top + topWidth / 2);
    part.lineTo(bottomWidth, bottom);
    painter.setPen(QPen(QColor(0x10, 0x13, 0x1a), 0.025));
    painter.setBrush(roundedMetal(bottomWidth, colour));
    painter.drawPath(part);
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

void paintBlaster(QPainter& painter)
{
    const QColor dark(0x3b, 0x43, 0x52);
    const QColor pale(0x9a, 0xa5, 0xb6);
    paintGunPart(painter, -0.92, 0.13, 0, 0.2, dark);
    for (int coil = 0; coil < 3; ++coil)
        paintGunPart(painter, -0.78 + coil * 0.15, 0.17 + coil * 0.025, 0, 0.25,
                     coil % 2 == 0 ? supplyTint(Supply::Energy) : dark);
    paintGunPart(painter, -0.36, 0.3, 1.05, 0.62, dark);
    paintGunPart(painter, -0.16, 0.24, 1.05, 0.46, pale);
    paintGunPart(painter, 0.12, 0.06, 1.05, 0.11, supplyTint(Supply::Energy));
    paintGunPart(painter, 0.62, 0.5, 1.05, 0.68, dark);
}

} // namespace raymaze
