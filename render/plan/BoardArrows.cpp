#include "render/plan/BoardArrows.h"

#include <QLineF>
#include <QPainter>

namespace raymaze {

QPolygonF lineOfMove(Leg move)
{
    const Vec2 along = normalised(move.to.centre() - move.from.centre());
    const Vec2 aside = rightOf(along);
    const Vec2 from = move.from.centre() + along * 0.27 + aside * 0.13;
    const Vec2 to = move.to.centre() - along * 0.27 + aside * 0.13;
    const double bow = length(to - from) < 1 ? 0 : 0.16 + 0.025 * length(to - from);
    constexpr int pieces = 12;
    QPolygonF line;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double share = double(piece) / pieces;
        const Vec2 point = between(from, to, share) + aside * (4 * bow * share * (1 - share));
        line << QPointF(point.x, point.y);
    }
    return line;
}

QPolygonF arrowHeadOf(const QPolygonF& line, double length)
{
    const QLineF way = QLineF(line[line.size() - 2], line.back()).unitVector();
    const QPointF along = QPointF(way.dx(), way.dy()) * length;
    const QPointF across = QPointF(-along.y(), along.x()) * 0.55;
    const QPointF tip = line.back() + along * 0.25;
    return QPolygonF{tip, tip - along + across, tip - along - across};
}

void paintMove(QPainter& painter, const QTransform& toDevice, Leg move, const QPen& pen,
               const QColor& outline)
{
    const double width = std::max(pen.widthF() * toDevice.m11(), 1.2);
    const QPolygonF line = toDevice.map(lineOfMove(move));
    const QPolygonF head = arrowHeadOf(line, std::max(4 * width, 6.0));
    const auto paint = [&](const QColor& colour, double margin) {
        painter.setPen(QPen(colour, width + margin, pen.style(), Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolyline(line);
        painter.setPen(margin > 0 ? QPen(colour, margin) : QPen(Qt::NoPen));
        painter.setBrush(colour);
        painter.drawPolygon(head);
    };
    if (outline.isValid())
        paint(outline, 2.5);
    paint(pen.color(), 0);
}

} // namespace raymaze
