#include "render/art/GuideArt.h"

#include "render/art/Signs.h"
#include "render/scene/SpriteImage.h"

#include <QPainter>
#include <QPainterPath>

namespace raymaze {
namespace {

void paintGhost(QPainter& painter)
{
    QPainterPath sheet({-0.56, 0.72});
    sheet.cubicTo(-0.46, 0.3, -0.52, 0, -0.5, -0.3);
    sheet.cubicTo(-0.46, -1.02, 0.46, -1.02, 0.5, -0.3);
    sheet.cubicTo(0.52, 0, 0.46, 0.3, 0.56, 0.72);
    for (int fold = 0; fold < 3; ++fold) {
        const double from = 0.56 - fold * 1.12 / 3;
        sheet.cubicTo(from - 0.08, 0.95, from - 0.3, 0.5, from - 1.12 / 3, 0.72);
    }
    for (const double width : {0.24, 0.18, 0.12, 0.06})
        painter.strokePath(sheet, roundPen(QColor(140, 205, 255, 22), width));
    QLinearGradient mist(0, -0.85, 0, 0.85);
    mist.setStops(
        {{0, Qt::white}, {0.55, QColor(205, 230, 255, 230)}, {1, QColor(140, 195, 255, 90)}});
    painter.fillPath(sheet, mist);
    painter.setBrush(QColor(0x1c, 0x2c, 0x4a));
    for (const double x : {-0.18, 0.18})
        painter.drawEllipse({x, -0.32}, 0.075, 0.12);
}

void paintTrailDot(QPainter& painter)
{
    painter.setPen(QPen(QColor(0x2a, 0x1c, 0x04), 0.2));
    painter.setBrush(QColor(0xff, 0xdf, 0x80));
    painter.drawEllipse({0, 0}, 0.8, 0.8);
}

} // namespace

const SpriteImage& ghostSprite()
{
    static const SpriteImage sprite = SpriteImage::painted(paintGhost);
    return sprite;
}

const SpriteImage& trailSprite()
{
    static const SpriteImage sprite =
        SpriteImage::painted(paintTrailDot, 2 * SpriteImage::blurSize);
    return sprite;
}

} // namespace raymaze
