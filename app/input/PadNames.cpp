#include "app/input/PadNames.h"

#include "app/settings/Settings.h"

namespace raymaze {

QString PadNames::of(Action action, const Settings& settings)
{
    const auto stickName = [&settings](bool walks) {
        return walks != settings.isOn(Setting::SwapSticks) ? tr("Left stick") : tr("Right stick");
    };

    if (const std::optional<PadButton> button = settings.bindings().button(action))
        return isDirection(*button) ? stickName(true) : labelOf(*button);
    if (action == Action::Pause)
        return labelOf(PadButton::Start);
    if (action == Action::TurnLeft || action == Action::TurnRight || action >= Action::ReviewUp)
        return stickName(false);
    return {};
}

} // namespace raymaze
