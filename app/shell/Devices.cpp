#include "app/shell/Devices.h"

#include "app/shell/MainWindow.h"

namespace raymaze {

Devices::Devices(MainWindow& window)
    : m_keepAwake(window.controls().gamepad(), inhibitScreenSaver)
#ifdef RAYMAZE_HAS_SOUND
    , m_speaker(window.mixer())
#endif
{
    // Looking for devices can take a while.
    [[maybe_unused]] constexpr std::chrono::milliseconds afterFirstFrame(600);
#ifdef RAYMAZE_HAS_SOUND
    QTimer::singleShot(afterFirstFrame, &m_speaker, &Speaker::prepare);
#endif
#ifdef RAYMAZE_HAS_SDL2
    QTimer::singleShot(afterFirstFrame, this,
                       [this, &window] { m_gamepads.emplace(window.controls().gamepad()); });
#endif
}

} // namespace raymaze
