#include "render/art/FaceArt.h"

#include "render/art/FaceFeatures.h"
#include "render/art/Noise.h"
#include "render/art/Painting.h"
#include "render/scene/Colour.h"

#include <QPainterPath>
#include <QVector3D>

namespace raymaze {
namespace {

const QRectF headBounds(-1, -1.1, 2, 2.6);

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
    QImage skin(side, side, QImage::Format_RGB32);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const double x = headBounds.left() + headBounds.width() * (column + 0.5) / side;
            const double y = headBounds.top() + headBounds.height() * (row + 0.5) / side;
            const double here = reliefAt(mood, x, y);
            const QVector3D normal(float(here - reliefAt(mood, x + step, y)),
                                   float(here - reliefAt(mood, x, y + step)), float(step));
            const float lit =
                here > 0.02 ? std::max(QVector3D::dotProduct(normal.normalized(), light), 0.F) : 0;
            skin.setPixel(
                column, row,
                (Colour::hex(mood.head.skin) * std::lerp(mood.light.fill, 1.08F, lit)).packed());
        }
    }
    return skin;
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

/// Adds the grain and blotches of a bad photograph.
void addGrain(QImage& image, float amount)
{
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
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
