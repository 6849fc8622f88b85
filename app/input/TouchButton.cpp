#include "app/input/TouchButton.h"

#include "app/widgets/Look.h"
#include "render/art/Signs.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QPainter>
#include <QPainterPath>

namespace raymaze {
namespace {

/// Between -1 and 1.
QPainterPath signOf(Action action)
{
    QPainterPath sign;
    if (action == Action::Pause) {
        for (const double x : {-0.4, 0.4})
            sign.addPolygon(QPolygonF{QPointF(x, -0.8), QPointF(x, 0.8)});
    } else if (action == Action::Hint) {
        // A light bulb.
        sign.moveTo(-0.3, 0.55);
        sign.arcTo(-0.72, -1.05, 1.44, 1.44, 235, -290);
        sign.lineTo(0.3, 0.55);
        sign.closeSubpath();
        sign.addPolygon(QPolygonF{QPointF(-0.2, 0.95), QPointF(0.2, 0.95)});
    } else if (action == Action::Map) {
        sign.addPolygon({{{-0.35, -0.9},
                          {-1, -0.6},
                          {-1, 0.9},
                          {-0.35, 0.6},
                          {-0.35, -0.9},
                          {0.35, -0.6},
                          {0.35, 0.9},
                          {-0.35, 0.6}}});
        sign.addPolygon({{{0.35, -0.6}, {1, -0.9}, {1, 0.6}, {0.35, 0.9}}});
    } else {
        for (int quarter = 0; quarter < 4; ++quarter)
            sign.addPolygon(QTransform()
                                .rotate(90 * quarter)
                                .map(QPolygonF{{0.35, 0.85}, {0.85, 0.85}, {0.85, 0.35}}));
    }
    return sign;
}

} // namespace

TouchButton::TouchButton(Action action, QWidget* parent) : QAbstractButton(parent), m_action(action)
{
    setLiveAccessibleName(this, [action] { return actionName(action); });
    setFocusPolicy(Qt::NoFocus);
    followLook(this, [this] {
        const int side = look::scaled(m_action == Action::Fire ? 88 : 44);
        setFixedSize(side, side);
    });
}

void TouchButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(look::hud().muted, 1.5));
    painter.setBrush(isDown() ? look::hud().hover : look::slate().plate);
    painter.drawEllipse(QRectF(rect()).adjusted(1, 1, -1, -1));
    if (m_action == Action::Fire) {
        QFont letters = look::font(look::Text::Body);
        letters.setBold(true);
        letters.setCapitalization(QFont::AllUppercase);
        painter.setFont(letters);
        painter.setPen(look::text);
        painter.drawText(rect(), Qt::AlignCenter, accessibleName());
        return;
    }
    painter.translate(QRectF(rect()).center());
    painter.scale(width() * 0.23, width() * 0.23);
    painter.strokePath(signOf(m_action),
                       roundPen(look::text, m_action == Action::Pause ? 0.36 : 0.2));
}

} // namespace raymaze
