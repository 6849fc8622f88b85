#include "render/art/FaceArt.h"

#include "render/art/FaceMood.h"
#include "render/art/Noise.h"
#include "render/art/Painting.h"
#include "render/scene/Colour.h"
#include "render/scene/Pixels.h"

#include <QVector3D>

namespace raymaze {
namespace {

// Everything is painted in the head's own coordinates, which FaceMood describes.

const QRectF headBounds(-1, -1.1, 2, 2.6);
constexpr double eyeLevel = -0.1;
const QColor faceDark(0x0c, 0x04, 0x04);

/// Returns how far each eye is from the middle of the face.
double eyeOffset(const FaceMood& mood)
{
    return 0.43 * mood.head.width;
}

/// Returns how far the face stands out at a point, as a height map for its lighting.
double reliefAt(const FaceMood& mood, double x, double y)
{
    const auto bump = [&](double atX, double atY, double wide, double tall) {
        const double across = (std::abs(x) - atX) / wide;
        const double down = (y - atY) / tall;
        return std::exp(-across * across - down * down);
    };
    const double across = x / (mood.head.width * 1.06);
    const double down = y / (y < 0 ? 1.08 : mood.head.chin * 1.08);
    const double hollows = mood.head.hollows;
    const double eye = eyeOffset(mood);
    return 0.6 * std::sqrt(std::max(1 - across * across - down * down, 0.0)) +
           0.07 * bump(0, 0.05, 0.07, 0.2) + 0.09 * bump(0, 0.21, 0.11, 0.08) +
           (0.02 + 0.05 * hollows) *
               (bump(eye, -0.36, 0.26, 0.1) + bump(eye * 1.3, 0.2, 0.18, 0.12)) -
           (0.03 + 0.11 * hollows) * bump(eye, eyeLevel, 0.2, 0.17) -
           0.08 * hollows * bump(eye * 1.35, 0.52, 0.15, 0.2);
}

/// Paints the lit skin at a low resolution, which is enough because its light is smooth.
QImage litSkin(const FaceMood& mood)
{
    constexpr int side = 128;
    constexpr double step = 0.01;
    const QVector3D light =
        QVector3D(-0.25F, -mood.light.height, 0.75F - 0.35F * std::abs(mood.light.height))
            .normalized();
    return generateImage({side, side}, QImage::Format_RGB32, [&](int column, int row) {
        const double x = headBounds.left() + headBounds.width() * (column + 0.5) / side;
        const double y = headBounds.top() + headBounds.height() * (row + 0.5) / side;
        const double here = reliefAt(mood, x, y);
        const QVector3D normal(float(here - reliefAt(mood, x + step, y)),
                               float(here - reliefAt(mood, x, y + step)), float(step));
        const float lit =
            here > 0.02 ? std::max(QVector3D::dotProduct(normal.normalized(), light), 0.F) : 0;
        return (Colour::hex(mood.head.skin) * std::lerp(mood.light.fill, 1.08F, lit)).packed();
    });
}

QPainterPath headOutline(const FaceMood::Head& head)
{
    const double w = head.width;
    const double jaw = w * (0.62 - 0.2 * head.hollows);
    QPainterPath outline({0, -1});
    outline.cubicTo(0.62 * w, -1, w, -0.62, w, -0.05);
    outline.cubicTo(w, 0.5 * head.chin, jaw, head.chin, 0, head.chin);
    outline.cubicTo(-jaw, head.chin, -w, 0.5 * head.chin, -w, -0.05);
    outline.cubicTo(-w, -0.62, -0.62 * w, -1, 0, -1);
    return outline;
}

void paintNeckAndEars(QPainter& painter, const FaceMood& mood)
{
    const QColor shadowed(
        (Colour::hex(mood.head.skin) * (0.12F + 0.85F * mood.light.fill)).packed());
    painter.setBrush(shadowed.darker(112));
    painter.drawRect(QRectF(-0.36 * mood.head.width, 0.5, 0.72 * mood.head.width, 1.5));
    painter.setBrush(QColor(mood.light.edge).darker(190));
    painter.drawEllipse({0, mood.head.chin + 0.78}, 1.15, 0.6);
    painter.setBrush(shadowed);
    for (const double side : {-1.0, 1.0})
        painter.drawEllipse({side * mood.head.width, 0.02}, 0.11, 0.18);
}

/// Paints the hair. Its parting and curl are the same in all ten faces.
void paintHair(QPainter& painter, const FaceMood::Head& head)
{
    const double w = head.width;
    QPainterPath hair({-1.03 * w, -0.12});
    hair.cubicTo(-1.22 * w, -0.8, -0.6 * w, -1.12, 0, -1.1);
    hair.cubicTo(0.7 * w, -1.12, 1.2 * w, -0.75, 1.03 * w, -0.12);
    hair.quadTo(0.9 * w, -0.5, 0.45 * w, -0.74);
    hair.cubicTo(0.1 * w, -0.5, -0.5 * w, -0.5, -0.8 * w, -0.52);
    hair.quadTo(-0.95 * w, -0.36, -1.03 * w, -0.12);
    QLinearGradient sheen(-0.5, -1.1, 0.2, -0.3);
    sheen.setStops({{0, QColor(head.hair).lighter(135)}, {1, QColor(head.hair).darker(125)}});
    painter.fillPath(hair.translated(0, 0.03), QColor(0, 0, 0, 40));
    painter.fillPath(hair, sheen);

    QPainterPath curl({0.3 * w, -1.02});
    curl.cubicTo(0.3 * w, -1.3, 0.85 * w, -1.3, 0.66 * w, -1.12);
    painter.strokePath(curl, QPen(QColor(head.hair), 0.06, Qt::SolidLine, Qt::RoundCap));
}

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

/// Adds the grain and blotches of a bad photograph.
void addGrain(QImage& image, float amount)
{
    for (int y = 0; y < image.height(); ++y) {
        QRgb* line = pixelRow(image, y);
        for (int x = 0; x < image.width(); ++x) {
            const float blotch = 0.5F * Noise::fine().at(x, y) + 0.35F * Noise::coarse().at(x, y) +
                                 0.25F * Noise::medium().at(x * 3, y / 2);
            line[x] = (Colour::hex(line[x]) * (1 + amount * blotch)).packed();
        }
    }
}

} // namespace

QImage paintFace(int digit)
{
    const FaceMood& mood = faceMood(digit);
    QImage image(TextureAtlas::size, TextureAtlas::size, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setWindow(-1, -1, 2, 2);
    QRadialGradient backdrop({0, -0.1}, 1.4);
    backdrop.setStops({{0.35, QColor(mood.light.glow)}, {1, QColor(mood.light.edge)}});
    painter.fillRect(-1, -1, 2, 2, backdrop);

    painter.scale(mood.head.zoom, mood.head.zoom);
    painter.rotate(mood.head.tilt);
    painter.translate(0, (1 - mood.head.chin) * 0.7);
    paintNeckAndEars(painter, mood);

    const QImage skin = litSkin(mood);
    QBrush skinBrush(skin);
    skinBrush.setTransform(
        QTransform::fromTranslate(headBounds.left(), headBounds.top())
            .scale(headBounds.width() / skin.width(), headBounds.height() / skin.height()));
    painter.fillPath(headOutline(mood.head), skinBrush);
    for (const double side : {-1.0, 1.0}) {
        paintGlow(painter, {side * 0.62 * mood.head.width, 0.2}, 0.26,
                  QColor::fromRgbF(1, 0.38F, 0.35F, mood.head.blush));
        paintGlow(painter, {side * 0.06, 0.27}, 0.05,
                  QColor::fromRgbF(0.1F, 0, 0, 0.4F + 0.6F * mood.head.hollows));
    }
    paintEyes(painter, mood);
    paintMouth(painter, mood);
    paintHair(painter, mood.head);
    painter.end();
    addGrain(image, 0.05F * float(std::max(digit - 1, 0)));
    return image;
}

} // namespace raymaze
