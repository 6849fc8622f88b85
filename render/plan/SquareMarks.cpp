#include "render/plan/SquareMarks.h"

#include "render/art/CombatArt.h"
#include "render/art/MechanismArt.h"
#include "render/art/PickupArt.h"
#include "render/art/RobotArt.h"
#include "render/plan/ThingMarks.h"

namespace raymaze {

namespace {

void drawKeyMark(QPainter& painter, QPointF centre, KeyColour colour)
{
    const QPainterPath shape = signAt(centre, keyShape(colour), 0.5);
    painter.strokePath(shape, roundPen(planInk, 0.2));
    painter.fillPath(shape, keyTint(colour));
}

void drawDoorMark(QPainter& painter, QPointF centre, KeyColour colour)
{
    painter.fillRect(QRectF(centre - QPointF(0.5, 0.5), QSizeF(1, 1)), QColor(planInk));
    painter.fillRect(QRectF(centre - QPointF(0.42, 0.42), QSizeF(0.84, 0.84)), keyTint(colour));
    painter.fillPath(signAt(centre, keyShape(colour), 0.32), QColor(planInk));
}

void drawRobotMark(QPainter& painter, QPointF centre, RobotKind kind)
{
    painter.setPen(roundPen(planInk, 0.1));
    painter.setBrush(warningTint());
    painter.drawPath(signAt(centre, robotOutline(kind), specOf(kind).isBoss ? 0.56 : 0.44));
    painter.fillRect(QRectF(centre - QPointF(0.2, 0.1), QSizeF(0.4, 0.16)), QColor(planInk));
}

void drawTeleporterMark(QPainter& painter, QPointF centre, SquareKind kind)
{
    painter.setPen(roundPen(planInk, 0.08));
    painter.setBrush(teleporterTint(kind));
    painter.drawEllipse(centre, 0.47, 0.47);
    painter.strokePath(signAt(centre, teleporterSign(kind), 0.3), roundPen(planInk, 0.12));
}

void drawGateMark(QPainter& painter, QPointF centre, Direction direction)
{
    const QPainterPath chevrons = signAt(centre, gateSign(direction), 0.38);
    painter.strokePath(chevrons, roundPen(planInk, 0.27));
    painter.strokePath(chevrons, roundPen(gateTint(), 0.14));
}

void drawChannelMark(QPainter& painter, QPointF centre, Channel channel, double radius)
{
    const QPainterPath shape = signAt(centre, channelShape(channel), radius);
    painter.strokePath(shape, roundPen(planInk, 0.16));
    painter.fillPath(shape, channelTint(channel));
}

void drawSwitchMark(QPainter& painter, QPointF centre, Channel channel)
{
    const QPainterPath lever = signAt(centre + QPointF(0.06, 0.02), switchSign(), 0.44);
    painter.strokePath(lever, roundPen(planInk, 0.16));
    painter.fillPath(lever, channelTint(channel));
    drawChannelMark(painter, centre - QPointF(0.26, 0.22), channel, 0.22);
}

/// Draws bars across a shut barrier, and only the corners of an open one.
void drawBarrierMark(QPainter& painter, Square square, bool isShut, Channel channel)
{
    const auto fill = [&](const QRectF& part, const QColor& colour) {
        painter.fillRect(part.translated(square.x, square.y), colour);
    };
    if (isShut) {
        fill({0, 0, 1, 1}, planInk);
        for (const double top : {0.07, 0.39, 0.71})
            fill({0.07, top, 0.86, 0.22}, channelTint(channel));
        return;
    }
    for (const QPointF corner :
         {QPointF(0, 0), QPointF(0.68, 0), QPointF(0, 0.68), QPointF(0.68, 0.68)}) {
        fill({corner, QSizeF(0.32, 0.32)}, planInk);
        fill({corner + QPointF(0.06, 0.06), QSizeF(0.2, 0.2)}, channelTint(channel));
    }
}

void drawCellMark(QPainter& painter, QPointF centre, Supply supply)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(planInk));
    painter.drawEllipse(centre, 0.48, 0.48);
    const QTransform inSquares = painter.transform();
    painter.translate(centre);
    painter.scale(0.36, 0.36);
    paintSupplySign(painter, supply);
    painter.setTransform(inSquares);
}

void drawRingMark(QPainter& painter, QPointF centre, double radius, const QPen& pen)
{
    painter.setPen(pen);
    painter.setBrush(QColor(planInk));
    painter.drawEllipse(centre, radius, radius);
}

} // namespace

QPainterPath robotOutline(RobotKind kind)
{
    QPainterPath outline;
    switch (kind) {
    case RobotKind::Patroller: outline.addEllipse({0, 0}, 0.95, 0.95); break;
    case RobotKind::Turret:
        outline.addPolygon({{-0.85, 0.8},
                            {-0.85, -0.95},
                            {-0.5, -0.95},
                            {-0.5, -0.45},
                            {-0.18, -0.45},
                            {-0.18, -0.95},
                            {0.18, -0.95},
                            {0.18, -0.45},
                            {0.5, -0.45},
                            {0.5, -0.95},
                            {0.85, -0.95},
                            {0.85, 0.8}});
        break;
    case RobotKind::Hunter: outline.addPolygon({{0, -1.1}, {1, 0.9}, {0, 0.5}, {-1, 0.9}}); break;
    case RobotKind::Guard:
        outline.addPolygon({{-1, -0.8}, {1, -0.8}, {1, 0.25}, {0, 1}, {-1, 0.25}});
        break;
    case RobotKind::Generator:
        outline.addPolygon({{-0.9, -1}, {0.9, -1}, {0.5, 0}, {0.9, 1}, {-0.9, 1}, {-0.5, 0}});
        break;
    case RobotKind::Overseer:
        outline.addPolygon({{0, -0.8},
                            {0.45, -0.5},
                            {1.1, -0.7},
                            {0.75, -0.2},
                            {1.15, 0},
                            {0.75, 0.2},
                            {1.1, 0.7},
                            {0.45, 0.5},
                            {0, 0.8},
                            {-0.45, 0.5},
                            {-1.1, 0.7},
                            {-0.75, 0.2},
                            {-1.15, 0},
                            {-0.75, -0.2},
                            {-1.1, -0.7},
                            {-0.45, -0.5}});
        break;
    case RobotKind::Ram:
        outline.addPolygon({{-0.35, -0.55},
                            {0.35, -0.55},
                            {0.7, -1.15},
                            {1, -0.4},
                            {0.7, -0.1},
                            {0.7, 1},
                            {-0.7, 1},
                            {-0.7, -0.1},
                            {-1, -0.4},
                            {-0.7, -1.15}});
        break;
    case RobotKind::Hive:
        outline.addPolygon(
            {{0, -1.05}, {0.91, -0.52}, {0.91, 0.52}, {0, 1.05}, {-0.91, 0.52}, {-0.91, -0.52}});
        break;
    }
    outline.closeSubpath();
    return outline;
}

void drawSquareMark(QPainter& painter, SquareContents contents, Square square)
{
    const SquareKind kind = contents.kind;
    const QPointF centre(square.x + 0.5, square.y + 0.5);
    switch (kind) {
    case SquareKind::Wall:
    case SquareKind::Floor:
    case SquareKind::Robot:
    case SquareKind::Turret:
    case SquareKind::Hunter:
    case SquareKind::Guard: break;
    case SquareKind::Start: drawRingMark(painter, centre, 0.26, QPen(Qt::white, 0.12)); break;
    case SquareKind::Exit: drawRingMark(painter, centre, 0.45, QPen(portalTint(), 0.22)); break;
    case SquareKind::RedKey:
    case SquareKind::BlueKey:
    case SquareKind::YellowKey: drawKeyMark(painter, centre, keyColour(kind).value()); break;
    case SquareKind::RedDoor:
    case SquareKind::BlueDoor:
    case SquareKind::YellowDoor: drawDoorMark(painter, centre, doorColour(kind).value()); break;
    case SquareKind::TeleporterX:
    case SquareKind::TeleporterY:
    case SquareKind::TeleporterZ: drawTeleporterMark(painter, centre, kind); break;
    case SquareKind::GateEast:
    case SquareKind::GateSouth:
    case SquareKind::GateWest:
    case SquareKind::GateNorth: drawGateMark(painter, centre, specOf(kind).gate.value()); break;
    case SquareKind::Switch: drawSwitchMark(painter, centre, contents.channel()); break;
    case SquareKind::ShutBarrier:
    case SquareKind::OpenBarrier:
        drawBarrierMark(painter, square, kind == SquareKind::ShutBarrier, contents.channel());
        drawChannelMark(painter, centre, contents.channel(),
                        kind == SquareKind::ShutBarrier ? 0.3 : 0.2);
        break;
    case SquareKind::ShieldCell: drawCellMark(painter, centre, Supply::Shield); break;
    case SquareKind::EnergyCell: drawCellMark(painter, centre, Supply::Energy); break;
    }
    if (const std::optional<RobotKind> robot = contents.robot())
        drawRobotMark(painter, centre, *robot);
    if (contents.thing)
        drawThingMark(painter, *contents.thing, centre);
}

} // namespace raymaze
