#include "app/profile/settings/Actions.h"

#include "render/widgets/Keys.h"

#include <QCoreApplication>

namespace raymaze {
namespace {

class Actions {
    Q_DECLARE_TR_FUNCTIONS(Actions)
};

} // namespace

std::span<const ActionSpec> actionTable()
{
    using enum ActionSpec::Match;
    // clang-format off
    static constexpr auto table = std::to_array<ActionSpec>({
        {Action::Forward, "forward", QT_TRANSLATE_NOOP("Actions", "Walk forward"),
         Position, {Qt::Key_W, Qt::Key_Up}, PadButton::Up},
        {Action::Back, "back", QT_TRANSLATE_NOOP("Actions", "Walk back"),
         Position, {Qt::Key_S, Qt::Key_Down}, PadButton::Down},
        {Action::StepLeft, "stepLeft", QT_TRANSLATE_NOOP("Actions", "Step left"),
         Position, {Qt::Key_A}, PadButton::Left},
        {Action::StepRight, "stepRight", QT_TRANSLATE_NOOP("Actions", "Step right"),
         Position, {Qt::Key_D}, PadButton::Right},
        {Action::TurnLeft, "turnLeft", QT_TRANSLATE_NOOP("Actions", "Turn left"),
         Position, {Qt::Key_Left}},
        {Action::TurnRight, "turnRight", QT_TRANSLATE_NOOP("Actions", "Turn right"),
         Position, {Qt::Key_Right}},
        {Action::Fire, "fire", QT_TRANSLATE_NOOP("Actions", "Fire"),
         Position, {Qt::Key_Space}, PadButton::RightTrigger, KeySet::Maze},
        {Action::Restart, "restart", QT_TRANSLATE_NOOP("Actions", "Restart"),
         Symbol, {Qt::Key_R}, {}, KeySet::Maze},
        {Action::Hint, "hint", QT_TRANSLATE_NOOP("Actions", "Hint"),
         Symbol, {Qt::Key_H}, PadButton::X, KeySet::Maze},
        {Action::LargeMap, "largeMap", QT_TRANSLATE_NOOP("Actions", "Large map"),
         Symbol, {Qt::Key_N}, PadButton::Back, KeySet::Maze},
        {Action::Append, "append", QT_TRANSLATE_NOOP("Actions", "Append"),
         Position, {Qt::Key_Space}, PadButton::A, KeySet::Uncanny},
        {Action::Reset, "reset", QT_TRANSLATE_NOOP("Actions", "Reset"),
         Symbol, {Qt::Key_R}, PadButton::X, KeySet::Uncanny},
        {Action::Map, "map", QT_TRANSLATE_NOOP("Actions", "Map"),
         Symbol, {Qt::Key_M}, PadButton::Y},
        {Action::Numbers, "numbers", QT_TRANSLATE_NOOP("Actions", "Numbers"),
         Symbol, {Qt::Key_N}, PadButton::LeftBumper, KeySet::Uncanny},
        {Action::SwitchView, "switchView", QT_TRANSLATE_NOOP("Actions", "Walk view"),
         Symbol, {Qt::Key_V}, PadButton::RightBumper, KeySet::Uncanny},
        {Action::Coach, "coach", QT_TRANSLATE_NOOP("Actions", "Rules or coach"),
         Symbol, {Qt::Key_C}, PadButton::Back, KeySet::Uncanny},
        // On a Mac, Backspace is the key labelled Delete, which erases a pencil mark.
        {Action::Undo, "undo", QT_TRANSLATE_NOOP("Actions", "Undo"),
         Symbol, {Qt::Key_Z, isMac ? noKey : Qt::Key_Backspace}, PadButton::B, KeySet::Uncanny},
        {Action::Redo, "redo", QT_TRANSLATE_NOOP("Actions", "Redo"),
         Symbol, {Qt::Key_Y}, {}, KeySet::Uncanny},
        {Action::Pencil, "pencil", QT_TRANSLATE_NOOP("Actions", "Pencil"),
         Symbol, {Qt::Key_E}, {}, KeySet::Uncanny},
        {Action::Pause, "pause", QT_TRANSLATE_NOOP("Actions", "Pause"),
         Symbol, {Qt::Key_P}, PadButton::Start},
        {Action::FullScreen, "fullScreen", QT_TRANSLATE_NOOP("Actions", "Full screen"),
         Symbol, {Qt::Key_F}},
        {Action::Sums, "sums", QT_TRANSLATE_NOOP("Actions", "Do the sums for me"), Symbol, {Qt::Key_H}, {}, KeySet::Uncanny},
        {Action::NextWeapon, "nextWeapon", QT_TRANSLATE_NOOP("Actions", "Next weapon"),
         Position, {Qt::Key_Q}, PadButton::RightBumper, KeySet::Maze},
        {Action::PreviousWeapon, "previousWeapon", QT_TRANSLATE_NOOP("Actions", "Previous weapon"),
         Position, {}, PadButton::LeftBumper, KeySet::Maze},
        {Action::Blaster, "blaster", QT_TRANSLATE_NOOP("Actions", "Blaster"),
         Position, {Qt::Key_1}, {}, KeySet::Maze},
        {Action::Spread, "spread", QT_TRANSLATE_NOOP("Actions", "Scatter gun"),
         Position, {Qt::Key_2}, {}, KeySet::Maze},
        {Action::Lance, "lance", QT_TRANSLATE_NOOP("Actions", "Lance"),
         Position, {Qt::Key_3}, {}, KeySet::Maze},
        {Action::Dash, "dash", QT_TRANSLATE_NOOP("Actions", "Dash"),
         Position, {Qt::Key_E}, PadButton::LeftTrigger, KeySet::Maze},
        {Action::NextTarget, "nextTarget", QT_TRANSLATE_NOOP("Actions", "Aim at the next robot"),
         Position, {Qt::Key_T}, PadButton::B, KeySet::Maze},
        {Action::ReadKeys, "readKeys", QT_TRANSLATE_NOOP("Actions", "Read out these keys"),
         Symbol, {Qt::Key_F2}},
        {Action::ReadPosition, "readPosition", QT_TRANSLATE_NOOP("Actions", "Read out the position"),
         Position, {Qt::Key_X}, PadButton::LeftStick},
        {Action::ReadGoal, "readGoal", QT_TRANSLATE_NOOP("Actions", "Read out the goal"),
         Position, {Qt::Key_G}, PadButton::RightStick},
        {Action::ReadView, "readView", QT_TRANSLATE_NOOP("Actions", "Read out what is in view"),
         Position, {Qt::Key_V}, PadButton::A, KeySet::Maze},
        {Action::ReadWay, "readWay", QT_TRANSLATE_NOOP("Actions", "Read out the way"),
         Position, {Qt::Key_U}, {}, KeySet::Maze},
        {Action::ReadReach, "readReach", QT_TRANSLATE_NOOP("Actions", "Read out the tiles within reach"),
         Position, {Qt::Key_Q}, {}, KeySet::Uncanny},
        {Action::ReadRule, "readRule", QT_TRANSLATE_NOOP("Actions", "Read out the rule's numbers"),
         Position, {Qt::Key_B}, {}, KeySet::Uncanny},
        {Action::ReadAppended, "readAppended", QT_TRANSLATE_NOOP("Actions", "Read out what is appended"),
         Position, {Qt::Key_T}, {}, KeySet::Uncanny},
        {Action::ReadRow, "readRow", QT_TRANSLATE_NOOP("Actions", "Read out the row"),
         Position, {Qt::Key_U}, PadButton::LeftTrigger, KeySet::Uncanny},
        {Action::ReadColumn, "readColumn", QT_TRANSLATE_NOOP("Actions", "Read out the column"),
         Position, {Qt::Key_O}, PadButton::RightTrigger, KeySet::Uncanny},
        {Action::ReviewUp, "reviewUp", QT_TRANSLATE_NOOP("Actions", "Review up"),
         Position, {Qt::Key_I}, {}, KeySet::Uncanny},
        {Action::ReviewLeft, "reviewLeft", QT_TRANSLATE_NOOP("Actions", "Review left"),
         Position, {Qt::Key_J}, {}, KeySet::Uncanny},
        {Action::ReviewDown, "reviewDown", QT_TRANSLATE_NOOP("Actions", "Review down"),
         Position, {Qt::Key_K}, {}, KeySet::Uncanny},
        {Action::ReviewRight, "reviewRight", QT_TRANSLATE_NOOP("Actions", "Review right"),
         Position, {Qt::Key_L}, {}, KeySet::Uncanny},
    });
    // clang-format on
    static_assert(hasRowsInOrder(table, &ActionSpec::action),
                  "The table needs one row for each Action, in the order of the enum.");
    return table;
}

const ActionSpec& specOf(Action action)
{
    return actionTable()[int(action)];
}

QString actionName(Action action)
{
    return Actions::tr(specOf(action).name);
}

QString mouseName(Action action)
{
    switch (action) {
    case Action::TurnLeft:
    case Action::TurnRight: return Actions::tr("move the mouse");
    case Action::Fire: return Actions::tr("left button");
    case Action::Forward: return Actions::tr("right button");
    case Action::NextWeapon:
    case Action::PreviousWeapon: return Actions::tr("wheel");
    case Action::Pause: return Actions::tr("middle button, or hold both others");
    default: return {};
    }
}

std::optional<Direction> compassDirectionOf(Action action)
{
    switch (action) {
    case Action::Forward: return Direction::North;
    case Action::Back: return Direction::South;
    case Action::StepLeft:
    case Action::TurnLeft: return Direction::West;
    case Action::StepRight:
    case Action::TurnRight: return Direction::East;
    default: return std::nullopt;
    }
}

} // namespace raymaze
