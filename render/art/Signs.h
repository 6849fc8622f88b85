#pragma once

#include <QPainterPath>
#include <QPen>
#include <QTransform>

// What signs and outlines are drawn with, on textures, on plans and on the HUD.
namespace raymaze {

inline constexpr QRgb signInk = 0xff0c111b;

inline QPen roundPen(const QColor& colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// A sign is drawn between (-1, -1) and (1, 1).
inline QPainterPath signAt(QPointF centre, const QPainterPath& sign, double radius)
{
    return QTransform::fromTranslate(centre.x(), centre.y()).scale(radius, radius).map(sign);
}

} // namespace raymaze
