#pragma once

#include "core/board/Board.h"

#include <QPen>
#include <QPolygonF>
#include <QTransform>

class QPainter;

namespace raymaze {

/// Returns the line of an arrow for a move, in tiles from the board's corner. It starts and ends
/// clear of the digits, and bows to its right, so that it neither covers the move back nor runs
/// through the digits that it jumps over.
QPolygonF lineOfMove(Leg move);

/// Returns the head for a line that has two points or more.
QPolygonF arrowHeadOf(const QPolygonF& line, double length);

/// Paints such an arrow with a pen whose width is in tiles. `toDevice` maps tiles to the painter's
/// coordinates. A valid `outline` keeps it visible on any picture.
void paintMove(QPainter& painter, const QTransform& toDevice, Leg move, const QPen& pen,
               const QColor& outline = {});

} // namespace raymaze
