#include "app/input/Actions.h"

#include <QCoreApplication>
#include <QKeySequence>

namespace raymaze {
namespace {

struct ActionSpec {
    enum class Match { Position, Symbol };

    Action action;
    const char* name;
    Match match;
    std::vector<Qt::Key> keys;
    const char* mouse = nullptr;
    std::optional<KeySet> onlyIn;
};

/// In the order of Action.
const std::vector<ActionSpec>& actionTable()
{
    using enum ActionSpec::Match;
    // clang-format off
    static const std::vector<ActionSpec> table{
        {Action::Forward, QT_TRANSLATE_NOOP("Actions", "Walk forward"), Position, {Qt::Key_W, Qt::Key_Up}},
        {Action::Back, QT_TRANSLATE_NOOP("Actions", "Walk back"), Position, {Qt::Key_S, Qt::Key_Down}},
        {Action::StepLeft, QT_TRANSLATE_NOOP("Actions", "Step left"), Position, {Qt::Key_A}},
        {Action::StepRight, QT_TRANSLATE_NOOP("Actions", "Step right"), Position, {Qt::Key_D}},
        {Action::TurnLeft, QT_TRANSLATE_NOOP("Actions", "Turn left"), Position, {Qt::Key_Left},
         QT_TRANSLATE_NOOP("Actions", "move the mouse")},
        {Action::TurnRight, QT_TRANSLATE_NOOP("Actions", "Turn right"), Position, {Qt::Key_Right},
         QT_TRANSLATE_NOOP("Actions", "move the mouse")},
        {Action::Fire, QT_TRANSLATE_NOOP("Actions", "Fire (hold to repeat)"), Position, {Qt::Key_Space},
         QT_TRANSLATE_NOOP("Actions", "left button"), KeySet::Maze},
        {Action::Restart, QT_TRANSLATE_NOOP("Actions", "Restart"), Symbol, {Qt::Key_R},
         nullptr, KeySet::Maze},
        {Action::Append, QT_TRANSLATE_NOOP("Actions", "Append"), Position, {Qt::Key_Space},
         nullptr, KeySet::Uncanny},
        {Action::Reset, QT_TRANSLATE_NOOP("Actions", "Reset"), Symbol, {Qt::Key_R},
         nullptr, KeySet::Uncanny},
        {Action::Map, QT_TRANSLATE_NOOP("Actions", "Map"), Symbol, {Qt::Key_M}},
        {Action::Numbers, QT_TRANSLATE_NOOP("Actions", "Numbers"), Symbol, {Qt::Key_N},
         nullptr, KeySet::Uncanny},
        {Action::SwitchView, QT_TRANSLATE_NOOP("Actions", "Walk view"), Symbol, {Qt::Key_V},
         nullptr, KeySet::Uncanny},
        {Action::Coach, QT_TRANSLATE_NOOP("Actions", "Rules or coach"), Symbol, {Qt::Key_C},
         nullptr, KeySet::Uncanny},
        {Action::Pause, QT_TRANSLATE_NOOP("Actions", "Pause"), Symbol, {Qt::Key_Escape, Qt::Key_P}},
        {Action::FullScreen, QT_TRANSLATE_NOOP("Actions", "Full screen"), Symbol, {Qt::Key_F}},
    };
    // clang-format on
    return table;
}

} // namespace

std::optional<Action> actionFor(KeyStroke stroke, KeySet keys)
{
    const bool isOtherScript = stroke.symbol > Qt::Key_ydiaeresis && stroke.symbol < Qt::Key_Escape;
    const Qt::Key letter = isOtherScript ? stroke.position : stroke.symbol;
    for (const ActionSpec& spec : actionTable()) {
        if (spec.onlyIn.value_or(keys) != keys)
            continue;
        if (std::ranges::count(spec.keys, spec.match == ActionSpec::Match::Position
                                              ? stroke.position
                                              : letter) > 0)
            return spec.action;
    }
    return std::nullopt;
}

QString actionName(Action action)
{
    return QCoreApplication::translate("Actions", actionTable()[int(action)].name);
}

QString keyName(Action action)
{
    return keyNames(action).front();
}

QStringList keyNames(Action action)
{
    constexpr QStringView arrows = u"←↑→↓";
    QStringList names;
    for (const Qt::Key key : actionTable()[int(action)].keys) {
        const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
        names << (isArrow ? QString(arrows[key - Qt::Key_Left])
                          : QKeySequence(key).toString(QKeySequence::NativeText));
    }
    return names;
}

QString mouseName(Action action)
{
    return QCoreApplication::translate("Actions", actionTable()[int(action)].mouse);
}

} // namespace raymaze
