#include "app/widgets/Switch.h"

#include "app/widgets/Look.h"

#include <QPainter>

namespace raymaze {

void Switch::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus()) {
        painter.setPen(QPen(look::slate().text, 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), height() / 2.0, height() / 2.0);
    }
    const QRectF track = QRectF(rect()).adjusted(4.5, 4.5, -4.5, -4.5);
    const double radius = track.height() / 2;
    painter.setPen(QPen(look::slate().muted, look::style().isHighContrast ? 1 : 0.3));
    painter.setBrush(isChecked() ? look::slate().accent : look::slate().hover);
    painter.drawRoundedRect(track, radius, radius);

    const QPointF knob(isChecked() ? track.right() - radius : track.left() + radius,
                       track.center().y());
    painter.setPen(Qt::NoPen);
    painter.setBrush(isChecked() ? look::slate().base : look::slate().muted);
    painter.drawEllipse(knob, radius - 4, radius - 4);
}

} // namespace raymaze
