#pragma once

#include "core/base/Geometry.h"

#include <QTimer>

#include <array>

namespace raymaze {

class Gamepad;

/// Feeds a Gamepad from SDL2, while pads come and go. Defined only in a build with SDL2.
class SdlGamepads {
public:
    explicit SdlGamepads(Gamepad& gamepad);
    ~SdlGamepads();
    Q_DISABLE_COPY_MOVE(SdlGamepads)

    /// Handles SDL's pending events. A timer calls it regularly.
    void poll();

private:
    void moveAxis(int axis, double value);

    Gamepad& m_gamepad;
    QTimer m_timer;
    std::array<Vec2, 2> m_sticks;
    int m_padCount = 0;
};

} // namespace raymaze
