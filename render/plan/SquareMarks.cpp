#include "render/plan/SquareMarks.h"

#include "render/art/CombatArt.h"
#include "render/art/KeyArt.h"
#include "render/art/PortalArt.h"
#include "render/art/RobotArt.h"

#include <QPainter>
#include <QPainterPath>

namespace raymaze {

namespace {

QPainterPath keyShapeAt(QPointF centre, KeyColour colour, double radius)
{
    return QTransform::fromTranslate(centre.x(), centre.y())
        .scale(radius, radius)
        .map(keyShape(colour));
}

void drawKeyMark(QPainter& painter, QPointF centre, KeyColour colour)
{
    const QPainterPath shape = keyShapeAt(centre, colour, 0.5);
    painter.strokePath(shape, roundPen(planInk, 0.2));
    painter.fillPath(shape, keyTint(colour));
}

void drawDoorMark(QPainter& painter, QPointF centre, KeyColour colour)
{
    painter.fillRect(QRectF(centre - QPointF(0.5, 0.5), QSizeF(1, 1)), QColor(planInk));
    painter.fillRect(QRectF(centre - QPointF(0.42, 0.42), QSizeF(0.84, 0.84)), keyTint(colour));
    painter.fillPath(keyShapeAt(centre, colour, 0.32), QColor(planInk));
}

void drawRobotMark(QPainter& painter, QPointF centre)
{
    painter.setPen(roundPen(planInk, 0.1));
    painter.setBrush(warningTint());
    painter.drawEllipse(centre, 0.42, 0.42);
    painter.fillRect(QRectF(centre - QPointF(0.28, 0.14), QSizeF(0.56, 0.2)), QColor(planInk));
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

void drawSquareMark(QPainter& painter, SquareKind kind, Square square)
{
    const QPointF centre(square.x + 0.5, square.y + 0.5);
    switch (kind) {
    case SquareKind::Wall:
    case SquareKind::Floor: break;
    case SquareKind::Start: drawRingMark(painter, centre, 0.26, QPen(Qt::white, 0.12)); break;
    case SquareKind::Exit: drawRingMark(painter, centre, 0.45, QPen(portalTint(), 0.22)); break;
    case SquareKind::RedKey:
    case SquareKind::BlueKey:
    case SquareKind::YellowKey: drawKeyMark(painter, centre, keyColour(kind).value()); break;
    case SquareKind::RedDoor:
    case SquareKind::BlueDoor:
    case SquareKind::YellowDoor: drawDoorMark(painter, centre, doorColour(kind).value()); break;
    case SquareKind::Robot: drawRobotMark(painter, centre); break;
    case SquareKind::ShieldCell: drawCellMark(painter, centre, Supply::Shield); break;
    case SquareKind::EnergyCell: drawCellMark(painter, centre, Supply::Energy); break;
    }
}

} // namespace raymaze
