#include "app/uncanny/GlyphButton.h"

#include "app/widgets/Look.h"

#include <QPainter>

namespace raymaze {

GlyphButton::GlyphButton(const QPainterPath& glyph, QWidget* parent) : m_glyph(glyph)
{
    setParent(parent);
    setObjectName("arrow");
}

QPainterPath GlyphButton::arrow(Direction direction)
{
    QPainterPath glyph;
    glyph.addPolygon({{0.65, 0}, {-0.65, 1}, {-0.65, -1}});
    return QTransform().rotate(angleOf(direction).degrees()).map(glyph);
}

QPainterPath GlyphButton::returningArrow(Direction direction)
{
    QPainterPath shaft({-0.4, -0.4});
    shaft.arcTo(-0.35, -0.4, 1.2, 1.2, 90, -180);
    shaft.lineTo(-0.3, 0.8);
    QPainterPath head;
    head.addPolygon({{-1, -0.4}, {-0.3, -1}, {-0.3, 0.2}});
    QPainterPathStroker stroker;
    stroker.setWidth(0.3);
    stroker.setCurveThreshold(0.002);
    QPainterPath glyph = stroker.createStroke(shaft);
    glyph.addPath(head.toReversed());
    return QTransform::fromScale(direction == Direction::West ? 1 : -1, 1).map(glyph);
}

QPainterPath GlyphButton::pencil()
{
    QPainterPath glyph;
    glyph.addPolygon({{-1.25, 0}, {-0.65, -0.3}, {-0.65, 0.3}});
    glyph.addRect(-0.55, -0.3, 1.2, 0.6);
    glyph.addRect(0.77, -0.3, 0.35, 0.6);
    return QTransform().rotate(-45).map(glyph);
}

void GlyphButton::paintEvent(QPaintEvent* event)
{
    MenuButton::paintEvent(event);
    QColor colour = isChecked() ? look::crimson().base : look::crimson().text;
    if (!isEnabled())
        colour = palette().color(QPalette::Disabled, QPalette::Text);
    const double size = std::min(width(), height()) * 0.32;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.scale(size, size);
    painter.fillPath(m_glyph, colour);
}

} // namespace raymaze
