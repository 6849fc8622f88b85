#include "app/play/SpokenKeys.h"

#include "app/input/Controls.h"
#include "app/input/PadNames.h"
#include "app/settings/Settings.h"

namespace raymaze {
namespace {

QString nameOnDeviceInUse(const Controls& controls, Action action)
{
    return controls.device() == Controls::Device::Gamepad
               ? PadNames::of(action, controls.settings())
               : controls.settings().bindings().keyNames(action).value(0);
}

} // namespace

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
