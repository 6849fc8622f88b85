#pragma once

#include "app/devices/input/Gamepad.h"
#include "app/devices/input/Keyboard.h"
#include "app/devices/input/TouchScrolling.h"

namespace raymaze {

class Settings;

/// Turns one window's input from the keyboard and the gamepad into actions, and tracks which device
/// the player is using.
class Controls : public QObject {
    Q_OBJECT

public:
    enum class Device { KeyboardAndMouse, Touch, Gamepad };

    Controls(QWidget* window, const Settings& settings);

    /// Marks a widget as a game's view. While it has the focus, the gamepad controls the game. At
    /// other times the gamepad navigates the menus.
    /// A player who scans is offered the given actions there.
    static void markAsGameView(QWidget& view, const std::vector<Action>& actionsToScan);
    /// Returns those of the game view that has the focus, or none if no game view has it.
    static std::vector<Action> actionsToScan();

    const Settings& settings() const { return m_settings; }
    Gamepad& gamepad() { return m_gamepad; }
    /// Returns the device that was used last.
    Device device() const { return m_device; }
    void setKeySet(KeySet keys) { m_keyboard.setKeySet(keys); }
    KeySet keySet() const { return m_keyboard.keySet(); }
    void tap(Action action) { m_keyboard.tap(action); }
    /// Works the focused control as a gamepad's button would.
    void navigate(PadButton button);

    /// Returns whether the action's key or button is down, or was tapped since the last call.
    bool poll(Action action);
    void forgetTaps();

signals:
    /// Sent once for each press, however long it is held.
    void pressed(raymaze::Action action);
    /// A menu or another window has taken the keyboard.
    void keyboardLost();
    /// The gamepad in use has been unplugged.
    void gamepadLost();
    void deviceChanged();
    /// Takes the place of every other effect of a gamepad's A and B, while the player scans.
    void padSwitchPressed(raymaze::PadButton button);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setDevice(Device device);
    void layOutSticks();
    void pressPad(PadButton button, bool isRepeat);
    void flickPad(PadButton direction);
    /// Performs the action that a button is bound to, if the game's view was clicked.
    void useMouseButton(const QObject& target, const QEvent& event);

    const QWidget* m_window;
    const Settings& m_settings;
    Keyboard m_keyboard;
    Gamepad m_gamepad;
    TouchScrolling m_scrolling;
    Device m_device = Device::KeyboardAndMouse;
};

} // namespace raymaze
