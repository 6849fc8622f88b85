#pragma once

#include <QString>

class QWidget;

namespace raymaze {

/// Has a screen reader say something. The widget should be the one with the focus.
void announce(QWidget& focused, const QString& text);

} // namespace raymaze
