#pragma once

namespace raymaze {

/// Named as on an Xbox pad. The four directions are the cross's, or a push of the left stick.
enum class PadButton {
    A,
    B,
    X,
    Y,
    Back,
    Start,
    LeftBumper,
    RightBumper,
    Trigger,
    Up,
    Down,
    Left,
    Right
};
inline constexpr int padButtonCount = int(PadButton::Right) + 1;

} // namespace raymaze
