#include "render/print/Diagram.h"

#include "core/base/Overloaded.h"
#include "core/base/Result.h"
#include "render/art/Painting.h"

namespace raymaze {

namespace {

QString svgPoints(const QPolygonF& points)
{
    QStringList pairs;
    for (const QPointF point : points)
        pairs << QString("%1,%2").arg(point.x(), 0, 'g', 4).arg(point.y(), 0, 'g', 4);
    return pairs.join(u' ');
}

} // namespace

void Diagram::addShape(const QPolygonF& corners, QColor colour)
{
    m_marks.emplace_back(Shape{corners, colour});
}

void Diagram::addLine(const QPolygonF& points, double width, QColor colour)
{
    m_marks.emplace_back(Line{points, width, colour});
}

void Diagram::addArrow(QPolygonF points, double width, QColor colour)
{
    const QPointF tip = points.back();
    const QLineF way = QLineF(points[points.size() - 2], tip).unitVector();
    const QPointF along = QPointF(way.dx(), way.dy()) * width;
    const QPointF across(-along.y(), along.x());
    points.back() -= 3 * along;
    addLine(points, width, colour);
    addShape(QPolygonF{tip, points.back() + 2 * across, points.back() - 2 * across}, colour);
}

void Diagram::addLabel(QPointF centre, double height, const QString& text, QColor colour)
{
    m_marks.emplace_back(Label{centre, height, text, colour});
}

void Diagram::paint(QPainter& painter, const QRectF& target) const
{
    const auto paintShape = [&](const Shape& shape) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(shape.colour);
        painter.drawPolygon(shape.corners);
    };
    const auto paintLine = [&](const Line& line) {
        painter.setPen(roundPen(line.colour, line.width));
        painter.drawPolyline(line.points);
    };
    const auto paintLabel = [&](const Label& label) {
        // A font's size is a whole number of pixels, so a large font is scaled down.
        constexpr int fontSize = 100;
        QFont font = painter.font();
        font.setPixelSize(fontSize);
        painter.save();
        painter.setFont(font);
        painter.setPen(label.colour);
        painter.translate(label.centre.x(), label.baseline());
        painter.scale(label.height / fontSize, label.height / fontSize);
        painter.drawText(QPointF(-painter.fontMetrics().horizontalAdvance(label.text) / 2.0, 0),
                         label.text);
        painter.restore();
    };
    painter.save();
    painter.translate(target.topLeft());
    painter.scale(target.width() / m_bounds.width(), target.height() / m_bounds.height());
    painter.translate(-m_bounds.topLeft());
    for (const auto& mark : m_marks)
        std::visit(Overloaded{paintShape, paintLine, paintLabel}, mark);
    painter.restore();
}

QString Diagram::svg() const
{
    const auto ofShape = [](const Shape& shape) {
        return QString("<polygon points='%1' fill='%2'/>")
            .arg(svgPoints(shape.corners), shape.colour.name());
    };
    const auto ofLine = [](const Line& line) {
        return QString("<polyline points='%1' fill='none' stroke='%2' stroke-width='%3'/>")
            .arg(svgPoints(line.points), line.colour.name())
            .arg(line.width);
    };
    const auto ofLabel = [](const Label& label) {
        return QString("<text x='%1' y='%2' font-size='%3' fill='%4'>%5</text>")
            .arg(label.centre.x())
            .arg(label.baseline())
            .arg(label.height)
            .arg(label.colour.name(), label.text.toHtmlEscaped());
    };
    QString svg = QString("<svg role='img' viewBox='%1 %2 %3 %4' text-anchor='middle' "
                          "stroke-linecap='round' stroke-linejoin='round'><title>%5</title>")
                      .arg(m_bounds.x())
                      .arg(m_bounds.y())
                      .arg(m_bounds.width())
                      .arg(m_bounds.height())
                      .arg(m_description.toHtmlEscaped());
    for (const auto& mark : m_marks)
        svg += std::visit(Overloaded{ofShape, ofLine, ofLabel}, mark);
    return svg + "</svg>";
}

} // namespace raymaze
