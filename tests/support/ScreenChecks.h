#pragma once

#include <QStringList>

class QWidget;

namespace raymaze::test {

// Each of these looks over a window as it is shown now, and returns one line for each fault.

QStringList namelessOrSmallControls(const QWidget& window);
/// Presses Tab and Shift+Tab all the way round. The window must have the focus.
QStringList controlsOutOfTabsReach(const QWidget& window);
QStringList cutOffParts(const QWidget& window);

} // namespace raymaze::test
