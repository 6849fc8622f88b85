#pragma once

#include "core/base/EnumValues.h"

namespace raymaze {

/// Named as on an Xbox pad. The four directions are the D-pad's, or a push of the walking stick.
enum class PadButton {
    A,
    B,
    X,
    Y,
    Back,
    Start,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right
};

/// As it is printed on the pad, and stored in the settings.
constexpr const char* labelOf(PadButton button)
{
    using enum PadButton;
    switch (button) {
    case A: return "A";
    case B: return "B";
    case X: return "X";
    case Y: return "Y";
    case Back: return "Back";
    case Start: return "Start";
    case LeftBumper: return "LB";
    case RightBumper: return "RB";
    case LeftTrigger: return "LT";
    case RightTrigger: return "RT";
    case LeftStick: return "L3";
    case RightStick: return "R3";
    case Up: return "Up";
    case Down: return "Down";
    case Left: return "Left";
    case Right: return "Right";
    }
    return nullptr;
}

inline constexpr auto allPadButtons = enumValues<PadButton, labelOf>();

constexpr bool isDirection(PadButton button)
{
    return button >= PadButton::Up;
}

} // namespace raymaze
