#pragma once

#include "core/base/Enums.h"
#include "core/base/Square.h"

#include <QString>

#include <array>
#include <optional>
#include <span>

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

/// Returns the button's label as it is printed on the pad and stored in the settings.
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

/// What a player can ask for, by any device.
enum class Action {
    Forward,
    Back,
    StepLeft,
    StepRight,
    TurnLeft,
    TurnRight,
    Fire,
    Restart,
    Hint,
    LargeMap,
    Append,
    Reset,
    Map,
    Numbers,
    SwitchView,
    Coach,
    Undo,
    Redo,
    Pencil,
    Pause,
    FullScreen,
    Sums,
    NextWeapon,
    PreviousWeapon,
    Blaster,
    Spread,
    Lance,
    Dash,
    NextTarget,
    // For screen readers. They come last, so that any other action wins a key that they share.
    ReadKeys,
    ReadPosition,
    ReadGoal,
    ReadView,
    ReadWay,
    ReadReach,
    ReadRule,
    ReadAppended,
    ReadRow,
    ReadColumn,
    ReviewUp,
    ReviewLeft,
    ReviewDown,
    ReviewRight,
    Count, ///< not an action
};

/// The game that the keys are for. Two games may give one key different actions.
enum class KeySet { Maze, Uncanny };

/// An action's two keys. Either may be noKey.
using KeyPair = std::array<Qt::Key, 2>;
inline constexpr Qt::Key noKey{};

struct ActionSpec {
    /// Movement goes by a key's position. M for map and the like go by the letter.
    enum class Match { Position, Symbol };

    Action action;
    const char* storedAs;
    const char* name;
    Match match;
    KeyPair defaultKeys;
    std::optional<PadButton> defaultButton;
    std::optional<KeySet> onlyIn;

    bool worksIn(KeySet keys) const { return onlyIn.value_or(keys) == keys; }
};

/// Returns a row for each Action, in the order of the enum.
std::span<const ActionSpec> actionTable();
const ActionSpec& specOf(Action action);

constexpr bool isForScreenReaders(Action action)
{
    return action >= Action::ReadKeys;
}

QString actionName(Action action);
/// Says how to perform the action with the mouse. Empty if the mouse cannot.
QString mouseName(Action action);

/// Returns where a key for walking or turning leads on a board.
std::optional<Direction> compassDirectionOf(Action action);

} // namespace raymaze
