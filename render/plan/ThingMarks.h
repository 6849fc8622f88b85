#pragma once

#include <QPointF>

class QPainter;

namespace raymaze {

struct Thing;

/// Draws the mark of a thing on the map or the plan. The painter is in units of squares.
void drawThingMark(QPainter& painter, const Thing& thing, QPointF centre);

} // namespace raymaze
