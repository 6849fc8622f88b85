#include "app/devices/input/Controls.h"

#include "app/devices/input/PadMenus.h"
#include "app/profile/settings/Settings.h"
#include "render/widgets/Speech.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMouseEvent>
#include <QWidget>

namespace raymaze {
namespace {

constexpr const char* gameViewProperty = "isGameView";

bool gameViewHasFocus()
{
    const QWidget* focused = QApplication::focusWidget();
    return focused && focused->property(gameViewProperty).isValid();
}

Vec2 signsOf(Inversion inversion)
{
    switch (inversion) {
    case Inversion::None: break;
    case Inversion::UpAndDown: return {1, -1};
    case Inversion::LeftAndRight: return {-1, 1};
    case Inversion::Both: return {-1, -1};
    }
    return {1, 1};
}

} // namespace

Controls::Controls(QWidget* window, const Settings& settings)
    : m_window(window), m_settings(settings), m_keyboard(window, settings.bindings())
{
    QCoreApplication::instance()->installEventFilter(this);
    layOutSticks();
    connect(&settings, &Settings::changed, this, &Controls::layOutSticks);
    connect(&m_keyboard, &Keyboard::pressed, this, &Controls::pressed);
    connect(&m_keyboard, &Keyboard::interrupted, this, &Controls::keyboardLost);
    connect(&m_gamepad, &Gamepad::used, this, [this] { setDevice(Device::Gamepad); });
    connect(&m_gamepad, &Gamepad::pressed, this,
            [this](PadButton button) { pressPad(button, false); });
    connect(&m_gamepad, &Gamepad::repeated, this,
            [this](PadButton button) { pressPad(button, true); });
    connect(&m_gamepad, &Gamepad::flicked, this, &Controls::flickPad);
    connect(&m_gamepad, &Gamepad::unplugged, this, [this] {
        if (m_device != Device::Gamepad)
            return;
        setDevice(Device::KeyboardAndMouse);
        emit gamepadLost();
    });
}

void Controls::markAsGameView(QWidget& view, const std::vector<Action>& actionsToScan)
{
    view.setProperty(gameViewProperty, QVariant::fromValue(actionsToScan));
}

std::vector<Action> Controls::actionsToScan()
{
    return gameViewHasFocus() ? QApplication::focusWidget()
                                    ->property(gameViewProperty)
                                    .value<std::vector<Action>>()
                              : std::vector<Action>();
}

bool Controls::poll(Action action)
{
    const std::optional<PadButton> button = m_settings.bindings().button(action);
    const bool isOnPad = button && m_gamepad.poll(*button);
    return m_keyboard.poll(action) || isOnPad;
}

void Controls::forgetTaps()
{
    m_keyboard.forgetTaps();
    m_gamepad.forgetTaps();
}

void Controls::setDevice(Device device)
{
    if (device == m_device)
        return;
    m_device = device;
    emit deviceChanged();
}

void Controls::layOutSticks()
{
    m_gamepad.setLayout({m_settings.isOn(Setting::SwapSticks),
                         {signsOf(m_settings.choice<Inversion>(Setting::InvertWalkingStick)),
                          signsOf(m_settings.choice<Inversion>(Setting::InvertTurningStick))}});
}

void Controls::flickPad(PadButton direction)
{
    if (!gameViewHasFocus())
        return;
    stopWaitingForSpeech();
    switch (direction) {
    case PadButton::Up: emit pressed(Action::ReviewUp); break;
    case PadButton::Down: emit pressed(Action::ReviewDown); break;
    case PadButton::Left: emit pressed(Action::ReviewLeft); break;
    case PadButton::Right: emit pressed(Action::ReviewRight); break;
    default: break;
    }
}

void Controls::pressPad(PadButton button, bool isRepeat)
{
    QWidget* window = QApplication::activeWindow();
    if (!window)
        return;
    stopWaitingForSpeech();
    if (m_settings.isOn(Setting::Scanning) && (button == PadButton::A || button == PadButton::B)) {
        emit padSwitchPressed(button);
        return;
    }
    const bool plays = gameViewHasFocus() || button == PadButton::Start;
    if (plays && window == m_window && !QApplication::activePopupWidget()) {
        const auto action = m_settings.bindings().actionFor(button, m_keyboard.keySet());
        if (action && !isRepeat)
            emit pressed(*action);
        return;
    }
    navigate(button);
}

void Controls::navigate(PadButton button)
{
    // Menus are navigated by synthetic key events, which must not count as actions.
    const QSignalBlocker blocker(m_keyboard);
    QWidget* focused = QApplication::focusWidget();
    navigateMenu(focused ? *focused : *QApplication::activeWindow(), button);
}

void Controls::useMouseButton(const QObject& target, const QEvent& event)
{
    const QEvent::Type type = event.type();
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseButtonDblClick &&
        type != QEvent::MouseButtonRelease)
        return;
    const auto& click = static_cast<const QMouseEvent&>(event);
    const auto* widget = qobject_cast<const QWidget*>(&target);
    const QWidget* view = gameViewHasFocus() ? QApplication::focusWidget() : nullptr;
    if (type == QEvent::MouseButtonRelease)
        m_keyboard.release(click.button());
    else if (view && view->isAncestorOf(widget) && !comesFromTouch(click) &&
             !qobject_cast<const QAbstractButton*>(widget))
        m_keyboard.press(click.button());
}

// Events reach the native window before any widget. Watching there shows the touch controls in time
// for the very touch that asked for them.
bool Controls::eventFilter(QObject* watched, QEvent* event)
{
    useMouseButton(*watched, *event);
    if (!watched->isWindowType())
        return false;
    const QEvent::Type type = event->type();
    const bool isClick =
        type == QEvent::MouseButtonPress && !comesFromTouch(*static_cast<QMouseEvent*>(event));
    if (type == QEvent::TouchBegin && comesFromTouch(*static_cast<QTouchEvent*>(event)))
        setDevice(Device::Touch);
    else if (type == QEvent::KeyPress || isClick)
        setDevice(Device::KeyboardAndMouse);
    return false;
}

} // namespace raymaze
