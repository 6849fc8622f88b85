#include "app/play/ControlHints.h"

#include "app/input/Controls.h"
#include "app/settings/Settings.h"
#include "app/widgets/KeyHints.h"
#include "app/widgets/Look.h"

#include <QBoxLayout>
#include <QLabel>

namespace raymaze {

QWidget* ControlHints::create(const Controls& controls, const std::vector<Action>& actions)
{
    switch (controls.device()) {
    case Controls::Device::Touch:
        if (std::ranges::count(actions, Action::TurnLeft) == 0)
            return look::label(look::Text::Note,
                               LIVE_TR("Tap the arrows, or swipe across the picture."));
        return look::label(
            look::Text::Note,
            LIVE_TR("Hold a thumb on the left half to walk. Drag across the right half to turn."));
    case Controls::Device::Gamepad: return new KeyHints([actions] { return forGamepad(actions); });
    case Controls::Device::KeyboardAndMouse: break;
    }
    const Settings& settings = controls.settings();
    auto* hints =
        new KeyHints([&settings, actions] { return forKeyboard(settings.bindings(), actions); });
    QObject::connect(&settings, &Settings::bindingsChanged, hints, &KeyHints::refresh);
    return hints;
}

std::vector<KeyHint> ControlHints::forGamepad(const std::vector<Action>& actions)
{
    std::vector<KeyHint> hints{{{padName(Action::Forward)}, tr("Move")}};
    for (const Action action : actions) {
        if (!padName(action).isEmpty())
            hints.push_back(
                {{padName(action)}, action == Action::TurnLeft ? tr("Turn") : actionName(action)});
    }
    return hints;
}

std::vector<KeyHint> ControlHints::forKeyboard(const Bindings& keys,
                                               const std::vector<Action>& actions)
{
    using enum Action;
    std::vector<KeyHint> hints{{{keys.keyName(Forward), keys.keyName(StepLeft), keys.keyName(Back),
                                 keys.keyName(StepRight)},
                                tr("Move")}};
    for (const Action action : actions) {
        const QString key = keys.keyName(action);
        switch (action) {
        case TurnLeft:
            hints.push_back({{key, keys.keyName(TurnRight)}, tr("or mouse: turn")});
            break;
        case Fire: hints.push_back({{key}, tr("or click: fire")}); break;
        case Hint: hints.push_back({{key}, tr("Hint (assisted)")}); break;
        case Pause: hints.push_back({keys.keyNames(Pause), actionName(Pause)}); break;
        default: hints.push_back({{key}, actionName(action)});
        }
    }
    return hints;
}

} // namespace raymaze
