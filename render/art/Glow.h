#pragma once

#include <QPainter>

namespace raymaze {

/// A soft ball of light, as opaque at its centre as the colour is.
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

} // namespace raymaze
