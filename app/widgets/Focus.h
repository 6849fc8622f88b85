#pragma once

#include <QPoint>

class QTabBar;
class QWidget;

namespace raymaze {

/// Gives the focus to the control that lies that way on the screen, if any does.
void moveFocus(const QWidget& from, QPoint direction);

/// To the next tab or the one before, round the ends.
void cycleTabs(QTabBar& tabs, int step);

} // namespace raymaze
