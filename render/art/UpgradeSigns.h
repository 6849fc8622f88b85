#pragma once

#include "core/robots/Upgrade.h"

class QColor;
class QPainter;

namespace raymaze {

/// Paints an upgrade's sign in lines, between (-1, -1) and (1, 1).
void paintUpgradeSign(QPainter& painter, Upgrade upgrade, const QColor& colour);

} // namespace raymaze
