#pragma once

#include "app/devices/input/SdlGamepads.h"
#include "app/devices/sound/Speaker.h"
#include "app/system/desktop/Desktop.h"

#include <QTimer>

#include <functional>
#include <optional>

namespace raymaze {

class Gamepad;
class MainWindow;
class Settings;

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

/// Joins a window to the machine's loudspeaker, gamepads and screen saver, as far as this build has
/// them.
class Devices : public QObject {
public:
    explicit Devices(MainWindow& window);

private:
    KeepAwake m_keepAwake;
#ifdef RAYMAZE_HAS_SOUND
    Speaker m_speaker;
#endif
#ifdef RAYMAZE_HAS_SDL2
    std::optional<SdlGamepads> m_gamepads;
#endif
};

/// Keeps the settings told of the desktop's text size, its light or dark look, and its wish for
/// less motion.
void followSystemPreferences(Settings& settings);

} // namespace raymaze
