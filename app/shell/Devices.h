#pragma once

#include "app/devices/input/SdlGamepads.h"
#include "app/system/desktop/Desktop.h"

#include <QTimer>

#include <functional>
#include <optional>

#ifdef RAYMAZE_HAS_SOUND
#include "app/devices/sound/Speaker.h"
#endif

namespace raymaze {

class Gamepad;
class MainWindow;
class Settings;

/// Keeps the screen on while a gamepad is in use, which no system counts as activity.
class KeepAwake {
public:
    using Inhibit = std::function<std::unique_ptr<ScreenSaverInhibitor>()>;

    /// The screen stays on for `patience` after the last use. That is long, because a player of
    /// Uncanny thinks between moves.
    KeepAwake(const Gamepad& gamepad, const Inhibit& inhibit,
              std::chrono::milliseconds patience = std::chrono::minutes(10));

private:
    std::unique_ptr<ScreenSaverInhibitor> m_inhibitor;
    QTimer m_idleTimer;
};

/// Joins a window to the machine's loudspeaker, voice, gamepads and screen saver, as far as this
/// build has them.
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

/// Passes the desktop's text size, its light or dark theme and its reduced-motion preference to the
/// settings, now and whenever they change.
void followSystemPreferences(Settings& settings);

} // namespace raymaze
