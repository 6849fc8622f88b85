#pragma once

#include "core/maze/SquareKind.h"

class QColor;
class QPainter;
class QPainterPath;

namespace raymaze {

QColor keyTint(KeyColour colour);

/// The shape that stands for the colour, inside the circle of radius 1.
QPainterPath keyShape(KeyColour colour);

/// A key lying on its side, between (-1, -1) and (1, 1).
void paintKey(QPainter& painter, KeyColour colour);

} // namespace raymaze
