#include "render/art/FaceFeatures.h"

#include "render/art/Noise.h"
#include "render/art/Painting.h"

#include <QPainterPath>

namespace raymaze {
namespace {

const QColor faceDark(0x0c, 0x04, 0x04);

QPen softPen(QColor colour, double width, float opacity = 1)
{
    colour.setAlphaF(opacity);
    return roundPen(colour, width);
}

/// Paints a shadow that fades outward from a shape's outline.
void shadeRound(QPainter& painter, const QPainterPath& shape, double reach, float strength)
{
    for (int ring = 1; ring <= 6; ++ring)
        painter.strokePath(shape, softPen(faceDark, reach * ring / 3, strength / 6));
}

QPainterPath arcThrough(QPointF from, QPointF middle, QPointF to)
{
    QPainterPath arc(from);
    arc.quadTo(2 * middle - (from + to) / 2, to);
    return arc;
}

void paintOpenEye(QPainter& painter, const FaceMood& mood, const QPainterPath& opening, double side)
{
    const FaceMood::Eyes& eyes = mood.eyes;
    QRadialGradient ball({0, 0}, eyes.width * 1.1);
    ball.setStops({{0.45, QColor(0xf7, 0xf4, 0xea)}, {1, QColor(mood.head.skin).darker(150)}});
    painter.save();
    painter.setClipPath(opening);
    painter.fillPath(opening, ball);
    const QPointF pupil(eyes.glance * side, 0);
    painter.setBrush(QColor(mood.head.hair).lighter(115));
    painter.drawEllipse(pupil, eyes.iris, eyes.iris);
    painter.setBrush(faceDark);
    painter.drawEllipse(pupil, eyes.iris * 0.6, eyes.iris * 0.6);
    if (eyes.hasBrows && mood.head.hollows < 0.5F) {
        painter.setBrush(Qt::white);
        painter.drawEllipse(pupil - QPointF(side, 1) * eyes.iris * 0.35, eyes.iris * 0.26,
                            eyes.iris * 0.26);
    }
    const QRectF lid(-1, -1, 2, 1 + eyes.height * (2 * eyes.lid - 1));
    painter.fillRect(lid, QColor(mood.head.skin).darker(125 + int(110 * mood.head.hollows)));
    painter.setPen(softPen(faceDark, 0.028));
    painter.drawLine(lid.bottomLeft(), lid.bottomRight());
    painter.restore();
    painter.strokePath(opening, softPen(faceDark, 0.018, 0.85F));
}

/// Paints a right eye. The caller mirrors the painter for the left one.
void paintEye(QPainter& painter, const FaceMood& mood, double side)
{
    const FaceMood::Eyes& eyes = mood.eyes;
    if (eyes.hasBrows)
        painter.strokePath(arcThrough({-0.14, -0.2 - eyes.browLift},
                                      {0.02, -0.245 - eyes.browLift / 4}, {0.18, -0.19}),
                           softPen(mood.head.hair, 0.05));
    if (eyes.kind == FaceMood::Eyes::Kind::Laughing) {
        painter.strokePath(arcThrough({-0.14, 0.04}, {0, -0.07}, {0.14, 0.04}),
                           softPen(QColor(mood.head.hair).darker(220), 0.05));
        return;
    }
    QPainterPath opening;
    opening.addEllipse({0, 0}, eyes.width, eyes.height);
    shadeRound(painter, opening, 0.09, mood.head.hollows * 1.3F);
    if (eyes.kind == FaceMood::Eyes::Kind::Open) {
        for (const double drop : {0.06, 0.12})
            painter.strokePath(arcThrough({-0.13, eyes.height}, {0, eyes.height + drop},
                                          {0.15, eyes.height * 0.8}),
                               softPen(faceDark, 0.014, 0.4F * mood.head.hollows));
        paintOpenEye(painter, mood, opening, side);
        return;
    }
    painter.fillPath(opening, Qt::black);
    if (eyes.iris > 0) {
        paintGlow(painter, {-0.02, 0}, eyes.iris * 3.5, QColor(255, 235, 225, 150));
        painter.setBrush(Qt::white);
        painter.drawEllipse({-0.02, 0}, eyes.iris, eyes.iris);
    }
}

/// Returns a point on the upper or the lower lip. `across` runs from -1 to 1.
QPointF pointOnLip(const FaceMood::Mouth& mouth, double across, bool isLower)
{
    const double bow = 1 - across * across;
    return {across * mouth.width,
            mouth.place + mouth.curve * bow + (isLower ? mouth.gape * std::pow(bow, 0.7) : 0)};
}

void paintTeeth(QPainter& painter, const FaceMood::Mouth& mouth, bool isLower)
{
    painter.setPen(softPen(faceDark, 0.008));
    for (int tooth = 0; tooth < mouth.teeth; ++tooth) {
        const double across = (2 * tooth + 1.0) / mouth.teeth - 1;
        const QPointF root = pointOnLip(mouth, across, isLower);
        const double gap =
            pointOnLip(mouth, across, true).y() - pointOnLip(mouth, across, false).y();
        const double length =
            std::min(gap * 0.48, 0.15) * (0.8 + 0.3 * scatter(tooth, int(isLower)));
        const double halfWidth = mouth.width / mouth.teeth;
        painter.setBrush(QColor(0xf0, 0xe8, 0xd4).darker(100 + int(70 * across * across)));
        painter.drawRoundedRect(
            QRectF(root.x() - halfWidth, root.y() - length, 2 * halfWidth, 2 * length),
            halfWidth * 0.7, halfWidth * 0.9);
    }
}

} // namespace

void paintEyes(QPainter& painter, const FaceMood& mood)
{
    for (const double side : {-1.0, 1.0}) {
        const double size = 1 + side * mood.eyes.lopsided / 2;
        painter.save();
        painter.translate(side * eyeOffset(mood), eyeLevel + side * mood.eyes.lopsided * 0.14);
        painter.scale(side * size, size);
        paintEye(painter, mood, side);
        painter.restore();
    }
}

void paintMouth(QPainter& painter, const FaceMood& mood)
{
    const FaceMood::Mouth& mouth = mood.mouth;
    QPainterPath opening(pointOnLip(mouth, -1, false));
    if (mouth.isRound) {
        opening = {};
        opening.addEllipse({0, mouth.place}, mouth.width, mouth.gape / 2);
    } else {
        constexpr int steps = 24;
        for (int step = 1 - steps; step <= 3 * steps; ++step)
            opening.lineTo(pointOnLip(
                mouth, double(step <= steps ? step : 2 * steps - step) / steps, step > steps));
    }
    shadeRound(painter, opening, 0.06, 0.15F + 0.8F * mood.head.hollows);

    painter.save();
    painter.setClipPath(opening);
    painter.fillPath(opening, mouth.isLaughing ? QColor(0x6b, 0x1c, 0x1c) : faceDark);
    if (mouth.isLaughing) {
        painter.fillRect(QRectF(-1, mouth.place, 2, mouth.curve + 0.08), Qt::white);
        painter.setBrush(QColor(0xf0, 0x7c, 0x7c));
        painter.drawEllipse(pointOnLip(mouth, 0, true), 0.22, 0.13);
    } else {
        paintTeeth(painter, mouth, true);
        paintTeeth(painter, mouth, false);
    }
    painter.restore();
    painter.strokePath(opening, softPen(QColor(mood.head.skin).darker(330), 0.026));
}

} // namespace raymaze
