#pragma once

#include "app/profile/settings/Bindings.h"

#include <QObject>

#include <map>
#include <set>

class QKeyEvent;

namespace raymaze {

/// Turns a window's key events into actions, whichever of its widgets has the focus.
class Keyboard : public QObject {
    Q_OBJECT

public:
    Keyboard(QWidget* window, const Bindings& bindings);

    KeySet keySet() const { return m_keySet; }
    void setKeySet(KeySet keys) { m_keySet = keys; }

    /// Returns whether the action's key is down, or was tapped since the last call. So no tap is
    /// too short to count.
    bool poll(Action action);
    void forgetTaps() { m_tapped.clear(); }
    /// Acts as a tap of the action's key would.
    void tap(Action action);

    // These treat a mouse button as a key.
    void press(Qt::MouseButton button);
    void release(Qt::MouseButton button);

signals:
    /// Sent once for each press, however long the key repeats.
    void pressed(raymaze::Action action);
    /// A menu, a dialog or another window has taken the keyboard.
    void interrupted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct HeldKey {
        Action action;
        const QObject* pressedOn;
    };

    bool press(const QObject* target, const QKeyEvent& event);
    void release(const QKeyEvent& event);

    const QWidget* m_window;
    const Bindings& m_bindings;
    KeySet m_keySet = KeySet::Maze;
    std::map<quint32, HeldKey> m_held;
    std::set<Action> m_tapped;
    std::map<quint32, HeldKey>::node_type m_lastReleased;
    quint64 m_lastReleaseTime = 0;
};

} // namespace raymaze
