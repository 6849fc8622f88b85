#pragma once

#include "app/input/KeepAwake.h"
#include "app/input/SdlGamepads.h"
#include "app/sound/Speaker.h"

#include <optional>

namespace raymaze {

class MainWindow;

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

} // namespace raymaze
