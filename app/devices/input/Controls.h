#pragma once

#include "app/devices/input/Gamepad.h"
#include "app/devices/input/Keyboard.h"
#include "app/devices/input/TouchScrolling.h"

namespace raymaze {

class Settings;

/// One window's input, from whichever device, as actions.
class Controls : public QObject {
    Q_OBJECT

public:
    enum class Device { KeyboardAndMouse, Touch, Gamepad };

    Controls(QWidget* window, const Settings& settings);

    /// While such a widget has the focus the gamepad plays. At other times it works menus.
    static void markAsGameView(QWidget& view);

    const Settings& settings() const { return m_settings; }
    Gamepad& gamepad() { return m_gamepad; }
    /// The one that was used last.
    Device device() const { return m_device; }
    void setKeySet(KeySet keys) { m_keyboard.setKeySet(keys); }

    /// Whether the action's key or button is down, or was tapped since the last call.
    bool poll(Action action);
    void forgetTaps();

signals:
    /// Once for each press, however long it is held.
    void pressed(raymaze::Action action);
    /// A menu or another window has taken the keyboard.
    void keyboardLost();
    /// The gamepad in use has gone.
    void gamepadLost();
    void deviceChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setDevice(Device device);
    void layOutSticks();

    void pressPad(PadButton button, bool isRepeat);
    void flickPad(PadButton direction);

    const QWidget* m_window;
    const Settings& m_settings;
    Keyboard m_keyboard;
    Gamepad m_gamepad;
    TouchScrolling m_scrolling;
    Device m_device = Device::KeyboardAndMouse;
};

} // namespace raymaze
