#include "app/games/common/ControlHints.h"

#include "app/devices/input/Controls.h"
#include "app/devices/input/Gamepad.h"
#include "app/profile/settings/Settings.h"
#include "app/widgets/KeyHints.h"
#include "app/widgets/Look.h"

#include <QBoxLayout>
#include <QLabel>

namespace raymaze {
namespace {

QString nameOnDeviceInUse(const Controls& controls, Action action)
{
    return controls.device() == Controls::Device::Gamepad
               ? PadNames::of(action, controls.settings())
               : controls.settings().bindings().keyNames(action).value(0);
}

} // namespace

QWidget* ControlHints::create(const Controls& controls, const std::vector<Action>& actions)
{
    const Settings& settings = controls.settings();
    switch (controls.device()) {
    case Controls::Device::Touch:
        if (std::ranges::count(actions, Action::TurnLeft) == 0)
            return look::label(look::Text::Note,
                               LIVE_TR("Tap the arrows, or swipe across the picture."));
        return look::label(
            look::Text::Note,
            LIVE_TR("Hold a thumb on the left half to walk. Drag across the right half to turn."));
    case Controls::Device::Gamepad:
    case Controls::Device::KeyboardAndMouse: break;
    }

    const auto describe = controls.device() == Controls::Device::Gamepad ? forGamepad : forKeyboard;
    auto* hints =
        new KeyHints([describe, &settings, actions] { return describe(settings, actions); });
    QObject::connect(&settings, &Settings::changed, hints, &KeyHints::refresh);
    return hints;
}

QString ControlHints::sentence(const Controls& controls, Action action)
{
    const QString key = nameOnDeviceInUse(controls, action);
    return key.isEmpty() || controls.device() == Controls::Device::Touch
               ? QString()
               : tr("%1: %2.").arg(key, actionName(action));
}

std::vector<KeyHint> ControlHints::forGamepad(const Settings& settings,
                                              const std::vector<Action>& actions)
{
    std::vector<KeyHint> hints{{{PadNames::of(Action::Forward, settings)}, tr("Move")}};
    for (const Action action : actions) {
        if (action == Action::TurnLeft) {
            hints.push_back({{PadNames::of(action, settings)}, tr("Turn")});
        } else if (specOf(action).defaultButton) {
            const QString name = PadNames::of(action, settings);
            hints.push_back({{name.isEmpty() ? "–" : name}, actionName(action)});
        }
    }
    return hints;
}

KeyHint ControlHints::turningByKeyboard(const Settings& settings)
{
    const QStringList keys{settings.bindings().keyName(Action::TurnLeft),
                           settings.bindings().keyName(Action::TurnRight)};
    if (settings.isOn(Setting::StepMovement))
        return {keys, tr("Quarter turn")};
    if (settings.isOn(Setting::FromAbove))
        return {{tr("Mouse")}, tr("Right button: walk")};
    return {keys, settings.isOn(Setting::MouseLook) ? tr("or mouse: turn") : tr("Turn")};
}

std::vector<KeyHint> ControlHints::forKeyboard(const Settings& settings,
                                               const std::vector<Action>& actions)
{
    const Bindings& keys = settings.bindings();
    using enum Action;
    std::vector<KeyHint> hints{{{keys.keyName(Forward), keys.keyName(StepLeft), keys.keyName(Back),
                                 keys.keyName(StepRight)},
                                tr("Move")}};
    for (const Action action : actions) {
        const QString key = keys.keyName(action);
        switch (action) {
        case TurnLeft: hints.push_back(turningByKeyboard(settings)); break;
        case Fire: hints.push_back({{key}, tr("or click: fire")}); break;
        case Hint: hints.push_back({{key}, tr("Hint (assisted)")}); break;
        case Pause: hints.push_back({keys.keyNames(Pause), actionName(Pause)}); break;
        default: hints.push_back({{key}, actionName(action)});
        }
    }
    return hints;
}

QString SpokenKeys::hintAtList(const Controls& controls)
{
    const QString key = nameOnDeviceInUse(controls, Action::ReadKeys);
    return key.isEmpty() ? QString() : tr("%1 lists the keys that read things out.").arg(key);
}

QString SpokenKeys::list(const Controls& controls, KeySet keys)
{
    QStringList lines;
    for (const ActionSpec& spec : actionTable()) {
        const QString key = nameOnDeviceInUse(controls, spec.action);
        if (isForScreenReaders(spec.action) && spec.action != Action::ReadKeys &&
            spec.worksIn(keys) && !key.isEmpty())
            lines << tr("%1: %2.").arg(key, actionName(spec.action));
    }
    return lines.join(u' ');
}

} // namespace raymaze
