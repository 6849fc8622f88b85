#pragma once

#include "app/profile/settings/Actions.h"

class QWidget;

namespace raymaze {

/// Works a menu or dialog by gamepad: directions move the focus or change a value, A presses,
/// B goes back, and the bumpers turn pages.
void navigateMenu(QWidget& focused, PadButton button);

/// While it has the focus, directions reach it as arrow keys, and the bumpers as minus and plus.
void giveDirectionsTo(QWidget& widget);

} // namespace raymaze
