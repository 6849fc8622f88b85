#pragma once

#include "app/profile/settings/Actions.h"

class QWidget;

namespace raymaze {

/// Navigates a menu or dialog by gamepad: directions move the focus or change a value, A presses, B
/// goes back, and the bumpers turn pages.
void navigateMenu(QWidget& focused, PadButton button);

/// Makes a focused widget receive the pad's directions as arrow keys, A as Enter, X as Space,
/// and the bumpers as minus and plus.
void giveDirectionsTo(QWidget& widget);

} // namespace raymaze
