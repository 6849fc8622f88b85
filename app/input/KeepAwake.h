#pragma once

#include "app/platform/ScreenSaver.h"

#include <QTimer>

#include <functional>

namespace raymaze {

class Gamepad;

/// Keeps the screen on while a gamepad is in use, which no system counts as activity.
class KeepAwake {
public:
    using Inhibit = std::function<std::unique_ptr<ScreenSaverInhibitor>()>;

    /// The patience is long, because a player of Uncanny thinks between moves.
    KeepAwake(const Gamepad& gamepad, const Inhibit& inhibit,
              std::chrono::milliseconds patience = std::chrono::minutes(10));

private:
    std::unique_ptr<ScreenSaverInhibitor> m_inhibitor;
    QTimer m_idleTimer;
};

} // namespace raymaze
