#pragma once

#include <QStringList>

#include <optional>

namespace raymaze {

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
    Append,
    Reset,
    Map,
    Numbers,
    SwitchView,
    Coach,
    Pause,
    FullScreen,
};

/// Two games may give one key different actions.
enum class KeySet { Maze, Uncanny };

/// A key, known in two ways.
struct KeyStroke {
    Qt::Key position; ///< what the key in its place is on a US keyboard
    Qt::Key symbol;   ///< what it is in the player's layout
};

/// Movement goes by position. M for map and the like go by the letter, where the layout has it.
std::optional<Action> actionFor(KeyStroke stroke, KeySet keys = KeySet::Maze);

QString actionName(Action action);
/// The first key bound to an action, or all of them.
QString keyName(Action action);
QStringList keyNames(Action action);
/// What does the same with the mouse, if anything.
QString mouseName(Action action);

} // namespace raymaze
