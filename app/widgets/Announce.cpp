#include "app/widgets/Announce.h"

#include "render/widgets/Restyle.h"

#include <QAccessible>
#include <QWidget>

namespace raymaze {

void announce(QWidget& focused, const QString& text)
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

    // What was said in one language must not be read out again under another.
    constexpr const char* announced = "announced";
    if (!focused.property(announced).isValid()) {
        onLanguageChange(&focused, [&focused] {
            if (focused.accessibleDescription() == focused.property(announced).toString())
                focused.setAccessibleDescription({});
        });
    }
    focused.setProperty(announced, focused.accessibleDescription());
}

} // namespace raymaze
