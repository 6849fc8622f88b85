#include "app/play/ControlHints.h"

#include "app/input/Controls.h"
#include "app/settings/Settings.h"
#include "app/widgets/KeyHints.h"
#include "app/widgets/Look.h"

#include <QBoxLayout>
#include <QLabel>

namespace raymaze {

QLayout* ControlHints::create(const Controls& controls, const std::vector<Action>& actions)
{
    using enum Action;
    if (controls.device() == Controls::Device::Touch) {
        auto* column = new QVBoxLayout;
        column->addWidget(look::label(
            look::Text::Note,
            std::ranges::count(actions, TurnLeft) > 0
                ? tr("Hold a thumb on the left half to walk. Drag across the right half to turn.")
                : tr("Tap the arrows, or swipe across the picture.")));
        return column;
    }
    if (controls.device() == Controls::Device::Gamepad) {
        std::vector<KeyHint> hints{{{padName(Forward)}, tr("Move")}};
        for (const Action action : actions) {
            if (!padName(action).isEmpty())
                hints.push_back(
                    {{padName(action)}, action == TurnLeft ? tr("Turn") : actionName(action)});
        }
        return keyHints(hints);
    }
    const Bindings& keys = controls.settings().bindings();
    std::vector<KeyHint> hints{{{keys.keyName(Forward), keys.keyName(StepLeft), keys.keyName(Back),
                                 keys.keyName(StepRight)},
                                tr("Move")}};
    for (const Action action : actions) {
        if (action == TurnLeft)
            hints.push_back(
                {{keys.keyName(TurnLeft), keys.keyName(TurnRight)}, tr("or mouse: turn")});
        else if (action == Hint)
            hints.push_back({{keys.keyName(Hint)}, tr("Hint (assisted)")});
        else if (action == Pause)
            hints.push_back({keys.keyNames(Pause), actionName(Pause)});
        else
            hints.push_back({{keys.keyName(action)},
                             action == Fire ? tr("or click: fire") : actionName(action)});
    }
    return keyHints(hints);
}

} // namespace raymaze
