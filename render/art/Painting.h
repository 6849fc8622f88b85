#pragma once

#include <QPainter>
#include <QPainterPath>

// Helpers that draw signs and outlines on textures, on plans and on the HUD.

namespace raymaze {

inline constexpr QRgb signInk = 0xff0c111b;
inline constexpr QColor iron(0x3a, 0x3f, 0x48);
inline constexpr QColor brass(0xc9, 0xa2, 0x5a);

inline QColor translucent(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

inline QPen roundPen(const QColor& colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// Moves and scales a sign, which is drawn between (-1, -1) and (1, 1).
inline QPainterPath signAt(QPointF centre, const QPainterPath& sign, double radius)
{
    return QTransform::fromTranslate(centre.x(), centre.y()).scale(radius, radius).map(sign);
}

/// Paints a soft ball of light, as opaque at its centre as the colour is.
inline void paintGlow(QPainter& painter, QPointF centre, double radius, QColor colour)
{
    const double strength = colour.alphaF();
    QRadialGradient glow(centre, radius);
    for (int step = 0; step <= 8; ++step) {
        const double out = step / 8.0;
        colour.setAlphaF(float(strength * (1 - out) * (1 - out) * (1 + out)));
        glow.setColorAt(out, colour);
    }
    painter.fillRect(QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius),
                     glow);
}

/// A painter whose coordinates run from (0, 0) to (100, 100) over a texture.
class TexturePainter : public QPainter {
public:
    explicit TexturePainter(QImage& texture) : QPainter(&texture)
    {
        setRenderHint(Antialiasing);
        setPen(Qt::NoPen);
        setWindow(0, 0, 100, 100);
    }

    /// Fills a shape with a soft shadow below and a lit upper edge, so that it stands off the
    /// surface.
    void fillRaised(const QPainterPath& shape, const QBrush& brush)
    {
        for (const double spread : {2.4, 1.6, 0.8})
            strokePath(shape.translated(0.3, 0.7), roundPen(QColor(0, 0, 0, 40), spread));
        fillPath(shape.translated(-0.12, -0.3), QColor(255, 255, 255, 110));
        fillPath(shape, brush);
    }
};

inline QPainterPath polygonPath(const QPolygonF& corners)
{
    QPainterPath path;
    path.addPolygon(corners);
    return path;
}

/// Returns a rectangle with rounded corners.
inline QPainterPath plate(const QRectF& bounds, double radius = 0.6)
{
    QPainterPath path;
    path.addRoundedRect(bounds, radius, radius);
    return path;
}

inline QPainterPath disc(double radius, QPointF centre = {50, 50})
{
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

/// Returns the shape that a line of this width covers.
inline QPainterPath outlineOf(const QPainterPath& line, double width)
{
    return QPainterPathStroker(QPen(Qt::black, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin))
        .createStroke(line);
}

/// Returns the game's emblem, a square spiral, as a line that fills the bounds.
inline QPainterPath spiral(const QRectF& bounds)
{
    const QPolygonF turns{{0, 4},    {0, 0},       {4, 0},       {4, 4},
                          {1.33, 4}, {1.33, 1.33}, {2.66, 1.33}, {2.66, 2.66}};
    return polygonPath(QTransform::fromTranslate(bounds.x(), bounds.y())
                           .scale(bounds.width() / 4, bounds.height() / 4)
                           .map(turns));
}

inline QLinearGradient litFromAbove(const QColor& colour, double top, double bottom)
{
    QLinearGradient gradient(0, top, 0, bottom);
    gradient.setStops({{0, colour.lighter(118)}, {1, colour.darker(135)}});
    return gradient;
}

} // namespace raymaze
