#include "app/devices/input/Keyboard.h"

#include "app/system/desktop/PhysicalKeys.h"
#include "render/widgets/Keys.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace raymaze {
namespace {

/// Returns a number that is the same for a key's press and its release, even if Shift or the layout
/// changes in between.
quint32 identityOf(const QKeyEvent& event)
{
    return event.nativeScanCode() != 0 ? event.nativeScanCode() : quint32(keyPosition(event)) << 1;
}

} // namespace

Keyboard::Keyboard(QWidget* window, const Bindings& bindings)
    : m_window(window), m_bindings(bindings)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool Keyboard::poll(Action action)
{
    const bool wasTapped = m_tapped.erase(action) > 0;
    return wasTapped || std::ranges::any_of(m_held, [action](const auto& key) {
               return key.second.action == action;
           });
}

void Keyboard::tap(Action action)
{
    m_tapped.insert(action);
    emit pressed(action);
}

bool Keyboard::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    // No release will arrive for the keys that are down when a menu or another window takes over.
    if ((type == QEvent::WindowDeactivate && watched == m_window) ||
        (type == QEvent::FocusOut &&
         static_cast<QFocusEvent*>(event)->reason() == Qt::PopupFocusReason)) {
        m_held.clear();
        m_tapped.clear();
        emit interrupted();
    }
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease)
        return false;

    // An ignored event comes by again for each parent of the widget that has the focus.
    const QWidget* target = QApplication::focusWidget() ? QApplication::focusWidget() : m_window;
    if (watched != target || target->window() != m_window)
        return false;
    const auto& keyEvent = *static_cast<QKeyEvent*>(event);
    if (type == QEvent::KeyPress)
        return !target->testAttribute(Qt::WA_InputMethodEnabled) && press(target, keyEvent);
    release(keyEvent);
    return false;
}

/// Handles a key press, and returns whether to keep the event from the widget.
bool Keyboard::press(const QObject* target, const QKeyEvent& event)
{
    const quint32 identity = identityOf(event);
    // X11 may send a repeat unmarked, as a release and a press with one timestamp.
    if (m_lastReleased && m_lastReleased.key() == identity && event.timestamp() != 0 &&
        event.timestamp() - m_lastReleaseTime <= 1)
        m_held.insert(std::move(m_lastReleased));
    // A key that is still held from a game must not act in the menu that follows the game.
    if (const auto held = m_held.find(identity); held != m_held.end())
        return held->second.pressedOn != target;

    // Space presses the button that has the focus, and must not append as well.
    if (event.key() == Qt::Key_Space && qobject_cast<const QAbstractButton*>(target))
        return false;
    const auto action = m_bindings.actionFor(KeyStroke::of(event), m_keySet);
    if (!action ||
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    m_held.insert({identity, {*action, target}});
    m_tapped.insert(*action);
    if (!event.isAutoRepeat())
        emit pressed(*action);
    return QApplication::focusWidget() && QApplication::focusWidget() != target;
}

void Keyboard::press(Qt::MouseButton button)
{
    const KeyStroke stroke = KeyStroke::of(button);
    const std::optional<Action> action = m_bindings.actionFor(stroke, m_keySet);
    // One press comes by again for each parent of the widget that was clicked.
    if (action && m_held.insert({quint32(stroke.position), {*action, nullptr}}).second)
        tap(*action);
}

void Keyboard::release(Qt::MouseButton button)
{
    m_held.erase(quint32(KeyStroke::of(button).position));
}

void Keyboard::release(const QKeyEvent& event)
{
    if (event.isAutoRepeat())
        return;
    // A Mac reports no release of the other keys while Command is held.
    if (isMac && event.key() == Qt::Key_Control)
        std::erase_if(m_held, [](const auto& held) { return held.second.pressedOn != nullptr; });
    m_lastReleased = m_held.extract(identityOf(event));
    m_lastReleaseTime = event.timestamp();
}

} // namespace raymaze
