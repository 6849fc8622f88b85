#pragma once

#include <QPoint>

class QWidget;

namespace raymaze {

/// Gives the focus to the control that lies that way on the screen, if any does.
void moveFocus(const QWidget& from, QPoint direction);

} // namespace raymaze
