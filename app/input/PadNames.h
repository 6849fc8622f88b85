#pragma once

#include "app/actions/Actions.h"

#include <QCoreApplication>

namespace raymaze {

class Settings;

/// What the gamepad's buttons and sticks are called in prompts.
class PadNames {
    Q_DECLARE_TR_FUNCTIONS(PadNames)

public:
    /// What does the action, as the player has set the pad up. Empty if nothing does.
    static QString of(Action action, const Settings& settings);
};

} // namespace raymaze
