#pragma once

#include <QPoint>

class QWidget;

namespace raymaze {

/// Gives the focus to the nearest control in that direction on the screen, if there is one.
void moveFocus(const QWidget& from, QPoint direction);

/// Returns the open menu, which takes the keys but not the focus, or else the focused widget.
QWidget* controlInUse();

} // namespace raymaze
