#include "render/art/RobotArt.h"

#include "render/art/Glow.h"
#include "render/scene/SpriteImage.h"

#include <QFutureSynchronizer>
#include <QPainter>
#include <QPainterPath>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <map>
#include <optional>

// Drawn round a body of radius 1.
namespace raymaze {
namespace {

const QColor robotInk(0x14, 0x18, 0x20);
const QColor robotSteel(0x55, 0x5e, 0x6e);
const QColor calmEye(0x5f, 0xe4, 0xff);
const QColor angryEye(0xff, 0x55, 0x55);

QPen inkPen(const QColor& colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// Draws the right half, and then its mirror image.
template <typename Half>
void onBothSides(QPainter& painter, Half paintHalf)
{
    for (int half = 0; half < 2; ++half) {
        painter.save();
        painter.scale(half == 0 ? 1 : -1, 1);
        paintHalf();
        painter.restore();
    }
}

void paintThruster(QPainter& painter)
{
    QLinearGradient flame(0, 1.1, 0, 1.85);
    flame.setStops(
        {{0, QColor(235, 250, 255, 240)}, {0.3, QColor(95, 200, 255, 170)}, {1, Qt::transparent}});
    QPainterPath jet({-0.2, 1.1});
    jet.quadTo(-0.26, 1.45, 0, 1.88);
    jet.quadTo(0.26, 1.45, 0.2, 1.1);
    painter.fillPath(jet, flame);
    painter.setPen(inkPen(robotInk, 0.05));
    painter.setBrush(robotSteel);
    painter.drawPolygon(QPolygonF{{-0.42, 0.8}, {0.42, 0.8}, {0.27, 1.18}, {-0.27, 1.18}});
}

void paintAntennae(QPainter& painter, double lean, const QColor& tip)
{
    onBothSides(painter, [&] {
        painter.rotate(lean);
        painter.setPen(inkPen(robotInk, 0.11));
        painter.drawLine(QLineF(0, -0.9, 0, -1.38));
        painter.setPen(inkPen(robotInk, 0.04));
        painter.setBrush(tip);
        painter.drawEllipse({0, -1.42}, 0.11, 0.11);
    });
}

void paintBlades(QPainter& painter, double charge)
{
    const double tip = 1.42 + 0.42 * charge;
    QLinearGradient heat(0, -0.9, 0, -tip);
    heat.setStops({{0, warningTint().darker(150)}, {1, QColor(0xff, 0xe0, 0x90)}});
    onBothSides(painter, [&] {
        painter.setPen(inkPen(robotInk, 0.05));
        painter.setBrush(heat);
        for (const double turn : {22.0, 40.0, 40.0, 36.0}) {
            painter.rotate(turn);
            painter.drawPolygon(QPolygonF{{-0.28, -0.85}, {0, -tip}, {0.28, -0.85}});
        }
    });
}

void paintShell(QPainter& painter, const QColor& paint, int cracks)
{
    QRadialGradient shine({-0.35, -0.5}, 1.6);
    shine.setStops({{0, paint.lighter(112)},
                    {0.45, paint},
                    {0.85, paint.darker(190)},
                    {1, paint.darker(260)}});
    painter.setPen(inkPen(robotInk, 0.06));
    painter.setBrush(shine);
    painter.drawEllipse({0, 0}, 1.0, 1.0);

    painter.setBrush(Qt::NoBrush);
    painter.setPen(inkPen(paint.darker(230), 0.03));
    painter.drawArc(QRectF(-0.9, 0.1, 1.8, 0.62), 190 * 16, 160 * 16);
    painter.drawArc(QRectF(-0.75, -0.95, 1.5, 0.36), 200 * 16, 140 * 16);
    onBothSides(painter, [&] {
        painter.setPen(inkPen(robotInk, 0.05));
        painter.setBrush(robotSteel);
        painter.drawRoundedRect(QRectF(0.84, -0.3, 0.22, 0.6), 0.09, 0.09);
    });

    painter.setPen(inkPen(robotInk, 0.055));
    if (cracks >= 1)
        painter.drawPolyline(QPolygonF{{0.45, -0.88}, {0.3, -0.7}, {0.46, -0.62}, {0.24, -0.42}});
    if (cracks >= 2) {
        painter.drawPolyline(
            QPolygonF{{-0.72, 0.68}, {-0.5, 0.6}, {-0.46, 0.76}, {-0.2, 0.5}, {-0.24, 0.36}});
        painter.setBrush(robotInk);
        painter.drawPolygon(
            QPolygonF{{-0.78, -0.6}, {-0.42, -0.89}, {-0.46, -0.68}, {-0.34, -0.56}});
    }
}

void paintVisor(QPainter& painter)
{
    QLinearGradient glass(0, -0.42, 0, 0.34);
    glass.setStops({{0, robotInk.lighter(190)}, {0.4, robotInk}});
    painter.setPen(inkPen(robotSteel, 0.05));
    painter.setBrush(glass);
    painter.drawRoundedRect(QRectF(-0.76, -0.42, 1.52, 0.76), 0.36, 0.36);
}

void paintCrossedEyes(QPainter& painter, const QColor& colour)
{
    painter.setPen(inkPen(colour, 0.1));
    onBothSides(painter, [&] {
        painter.drawLines(QList<QLineF>{{0.2, -0.2, 0.5, 0.12}, {0.5, -0.2, 0.2, 0.12}});
    });
}

void paintCannon(QPainter& painter, double charge)
{
    painter.setPen(inkPen(robotSteel, 0.09));
    painter.setBrush(robotInk);
    painter.drawEllipse({0, 0}, 0.62, 0.62);
    paintGlow(painter, {0, 0}, 0.55 + 0.6 * charge, warningTint());
    painter.setPen(inkPen(warningTint(), 0.06));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse({0, 0}, 0.5, 0.5);
    painter.setBrush(QColor(0xff, 0xf2, 0xcf));
    painter.drawEllipse({0, 0}, 0.1 + 0.32 * charge, 0.1 + 0.32 * charge);
}

void paintWreck(QPainter& painter)
{
    painter.setPen(inkPen(robotInk, 0.05));
    painter.setBrush(robotSteel);
    painter.drawPolygon(QPolygonF{{-1.7, 0.55}, {-1.45, 0.2}, {-1.1, 0.4}, {-1.15, 0.58}});
    painter.drawPolygon(QPolygonF{{1.15, 0.58}, {1.3, 0.3}, {1.75, 0.55}});
    QPainterPath remains;
    remains.addPolygon({{-1.3, 0.6},
                        {-1.3, -0.4},
                        {-0.7, -0.45},
                        {-0.5, -0.75},
                        {-0.2, -0.5},
                        {0.1, -0.72},
                        {0.3, -0.35},
                        {0.62, -0.5},
                        {0.75, -0.1},
                        {1.3, -0.1},
                        {1.3, 0.6}});
    painter.setClipPath(remains);
    painter.rotate(20);
    // Scorched, or its fall across the view would flicker.
    paintShell(painter, QColor(0x55, 0x50, 0x4d), 2);
    paintVisor(painter);
    paintCrossedEyes(painter, robotSteel);
    paintGlow(painter, {0.1, -0.75}, 0.6, warningTint());
}

void paintRobot(QPainter& painter, RobotLook look, double charge, int cracks)
{
    if (look == RobotLook::Wreck) {
        paintWreck(painter);
        return;
    }
    if (look == RobotLook::Hit)
        painter.rotate(cracks % 2 == 0 ? 16 : -16);
    if (look == RobotLook::Warning)
        paintGlow(painter, {0, 0}, robotSpriteRadii / 2, warningTint());
    paintThruster(painter);
    if (look == RobotLook::Warning)
        paintBlades(painter, charge);
    else
        paintAntennae(painter, look == RobotLook::Calm ? 48 : 20,
                      look == RobotLook::Calm ? calmEye : angryEye);
    paintShell(painter,
               look == RobotLook::Warning ? QColor(0xec, 0xc4, 0x9c) : QColor(0xd9, 0xde, 0xe6),
               cracks);

    if (look == RobotLook::Warning) {
        paintCannon(painter, charge);
        return;
    }
    paintVisor(painter);
    if (look == RobotLook::Hit) {
        paintCrossedEyes(painter, Qt::white);
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(look == RobotLook::Calm ? calmEye : angryEye);
    onBothSides(painter, [&] {
        if (look == RobotLook::Calm)
            painter.drawRoundedRect(QRectF(0.2, -0.24, 0.26, 0.4), 0.13, 0.13);
        else
            painter.drawPolygon(QPolygonF{{0.1, -0.02}, {0.6, -0.28}, {0.54, 0.14}, {0.14, 0.16}});
    });
}

/// By look, charge and cracks.
using RobotSprites = std::map<std::tuple<RobotLook, int, int>, std::optional<SpriteImage>>;

/// All at once, so that none has to be painted in the middle of a fight.
RobotSprites paintEveryRobot()
{
    using enum RobotLook;
    RobotSprites sprites;
    QThreadPool pool;
    QFutureSynchronizer<void> painting;
    const auto add = [&](RobotLook look, int charge, int cracks) {
        painting.addFuture(QtConcurrent::run(&pool, [=, &sprite = sprites[{look, charge, cracks}]] {
            const auto paint = [=](QPainter& painter) {
                painter.scale(2 / robotSpriteRadii, 2 / robotSpriteRadii);
                paintRobot(painter, look, charge / (robotWarningSteps - 1.0), cracks);
            };
            // What shows only briefly or rarely is not worth four times the memory.
            const bool isSharp = look == Alert || (cracks == 0 && (look == Calm || look == Wreck));
            sprite = SpriteImage::painted(paint,
                                          isSharp ? SpriteImage::sharpSize : SpriteImage::softSize);
        }));
    };
    add(Wreck, 0, 0);
    for (const int cracks : {0, 1, 2}) {
        for (const RobotLook look : {Calm, Alert, Hit})
            add(look, 0, cracks);
        for (int charge = 0; charge < robotWarningSteps; ++charge)
            add(Warning, charge, cracks);
    }
    painting.waitForFinished();
    return sprites;
}

} // namespace

QColor warningTint()
{
    return {0xff, 0x8a, 0x1e};
}

const SpriteImage& robotSprite(RobotLook look, int charge, int cracks)
{
    static const RobotSprites sprites = paintEveryRobot();
    const int mostCracks = look == RobotLook::Wreck ? 0 : 2;
    return *sprites.at({look,
                        look == RobotLook::Warning ? std::min(charge, robotWarningSteps - 1) : 0,
                        std::min(cracks, mostCracks)});
}

} // namespace raymaze
