#pragma once

#include "core/maze/Square.h"
#include "core/maze/SquareKind.h"

#include <QPen>

class QPainter;

namespace raymaze {

inline constexpr QRgb planInk = 0xff0c111b;

inline QPen roundPen(const QColor& colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// How a kind of square shows on the map and on the plan. The painter is in units of squares.
void drawSquareMark(QPainter& painter, SquareKind kind, Square square);

} // namespace raymaze
