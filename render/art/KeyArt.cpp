#include "render/art/KeyArt.h"

#include "render/art/Signs.h"

#include <QPainter>
#include <QPainterPath>

namespace raymaze {

QColor keyTint(KeyColour colour)
{
    constexpr std::array<QRgb, 3> tints{0xf2554f, 0x4f9dff, 0xffd23f};
    return tints[int(colour)];
}

QPainterPath keyShape(KeyColour colour)
{
    QPainterPath shape;
    switch (colour) {
    case KeyColour::Red: shape.addPolygon({{0, -1.08}, {1, 0.66}, {-1, 0.66}}); break;
    case KeyColour::Blue: shape.addEllipse({0, 0}, 0.9, 0.9); break;
    case KeyColour::Yellow: shape.addRect(-0.76, -0.76, 1.52, 1.52); break;
    }
    shape.closeSubpath();
    return shape;
}

void paintKey(QPainter& painter, KeyColour colour)
{
    // Joined at a large scale, because QPainterPath flattens curves to whole units.
    const auto bow = [colour](double radius) {
        return QTransform::fromTranslate(-460, 0).scale(radius, radius).map(keyShape(colour));
    };
    QPainterPath blade;
    blade.addPolygon({{-300, -85},
                      {860, -85},
                      {930, 0},
                      {860, 85},
                      {820, 85},
                      {820, 350},
                      {660, 350},
                      {660, 85},
                      {560, 85},
                      {560, 270},
                      {400, 270},
                      {400, 85},
                      {-300, 85}});
    const QPainterPath key =
        QTransform::fromScale(0.001, 0.001).map(bow(480).united(blade).subtracted(bow(220)));

    const QColor tint = keyTint(colour);
    QLinearGradient metal(0, -0.5, 0, 0.45);
    metal.setStops({{0, tint.lighter(155)}, {0.5, tint}, {1, tint.darker(150)}});
    painter.strokePath(key, roundPen(QColor(255, 255, 255, 225), 0.15));
    painter.strokePath(key, roundPen(tint.darker(420), 0.08));
    painter.fillPath(key, metal);
    painter.fillRect(QRectF(0.05, -0.055, 0.76, 0.035), QColor(255, 255, 255, 150));
}

} // namespace raymaze
