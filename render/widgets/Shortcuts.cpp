#include "render/widgets/Shortcuts.h"

#include <QOperatingSystemVersion>

namespace raymaze {

Shortcuts::Shortcuts(QKeySequence::StandardKey standard) : keys(QKeySequence::keyBindings(standard))
{
    constexpr bool isMac = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
    // The key that a Mac's keyboard calls Delete is Backspace.
    if (standard == QKeySequence::Delete)
        keys.insert(isMac ? 0 : keys.size(), Qt::Key_Backspace);
    // On a Mac, the system keeps Qt's choice of Command+? for itself, and F1 needs the Fn key.
    if (standard == QKeySequence::HelpContents) {
        keys = {Qt::Key_F1};
        if (isMac)
            keys.prepend(Qt::CTRL | Qt::Key_Slash);
    }
}

} // namespace raymaze
