#include "render/widgets/InputGuards.h"

#include "render/widgets/Keys.h"

#include <QAbstractSpinBox>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QMenu>
#include <QSlider>

#include <mutex>

namespace raymaze {
namespace {

/// Keeps the wheel from a control that lacks the focus. Returns whether the event is filtered out.
bool guardWheel(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::Polish && event->type() != QEvent::Wheel)
        return false;
    if (!qobject_cast<QComboBox*>(watched) && !qobject_cast<QAbstractSpinBox*>(watched) &&
        !qobject_cast<QSlider*>(watched))
        return false;
    auto* control = static_cast<QWidget*>(watched);
    if (control->focusPolicy() == Qt::WheelFocus)
        control->setFocusPolicy(Qt::StrongFocus);
    if (event->type() != QEvent::Wheel || control->hasFocus())
        return false;
    // The ignored event goes on to the page around the control.
    event->ignore();
    return true;
}

/// Returns whether a widget that holds an action is visible. A menu counts as visible while the
/// widget that it belongs to is.
bool isOnShow(QObject* holder)
{
    auto* widget = qobject_cast<QWidget*>(holder);
    while (qobject_cast<QMenu*>(widget))
        widget = widget->parentWidget();
    return widget && widget->isVisible();
}

QAction* actionFor(const QWidget& window, QKeyCombination keys)
{
    for (QAction* action : window.findChildren<QAction*>()) {
        if (action->isEnabled() && action->shortcuts().contains(QKeySequence(keys)) &&
            std::ranges::any_of(action->associatedObjects(), isOnShow))
            return action;
    }
    return nullptr;
}

/// Tries a key again as its Latin letter or digit, and returns whether that handled it. It sees
/// only the keys for which Qt has found no shortcut.
bool retryInLatin(QObject* watched, QEvent* event)
{
    QWidget* const focused = QApplication::focusWidget();
    if (event->type() != QEvent::KeyPress || watched != focused ||
        QApplication::activePopupWidget())
        return false;
    const auto& typed = *static_cast<QKeyEvent*>(event);
    const Qt::Key key = latinKeyOf(typed);
    if (key == typed.key())
        return false;

    const bool isCommand = typed.modifiers().testFlag(Qt::ControlModifier) &&
                           !typed.modifiers().testFlag(Qt::AltModifier);
    const auto sendInLatin = [&](QEvent::Type type) {
        QKeyEvent latin(type, key, typed.modifiers(), typed.nativeScanCode(),
                        typed.nativeVirtualKey(), typed.nativeModifiers(), {},
                        typed.isAutoRepeat());
        QCoreApplication::sendEvent(focused, &latin);
        return latin.isAccepted();
    };
    // A text field keeps what is typed, and its own commands such as Paste.
    const bool isKeptByField = sendInLatin(QEvent::ShortcutOverride);
    if (QAction* action = actionFor(*focused->window(), QKeyCombination(typed.modifiers(), key));
        action && !isKeptByField) {
        action->trigger();
        return true;
    }
    return isCommand && sendInLatin(QEvent::KeyPress);
}

class InputGuard : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        return retryInLatin(watched, event) || guardWheel(watched, event);
    }
};

} // namespace

void guardInput()
{
    static std::once_flag once;
    std::call_once(once, [] { qApp->installEventFilter(new InputGuard(qApp)); });
}

} // namespace raymaze
