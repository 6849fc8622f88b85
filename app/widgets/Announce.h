#pragma once

#include <QAccessible>
#include <QWidget>

namespace raymaze {

/// Has a screen reader say something. The widget should be the one with the focus.
inline void announce(QWidget& focused, const QString& text)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    if (QAccessible::isActive()) {
        QAccessibleAnnouncementEvent event(&focused, text);
        QAccessible::updateAccessibility(&event);
        return;
    }
#endif
    // Readers say a new description of what has the focus, but not the same one twice.
    focused.setAccessibleDescription(text == focused.accessibleDescription() ? text + u' ' : text);
}

} // namespace raymaze
