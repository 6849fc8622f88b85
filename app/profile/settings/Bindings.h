#pragma once

#include "app/profile/settings/Actions.h"

#include <QStringList>

#include <vector>

class QKeyEvent;

namespace raymaze {

/// A pressed key, known both by its position and by its symbol. The keypad's keys and the mouse's
/// buttons get codes that Qt leaves unused, so that they are bound like any other.
struct KeyStroke {
    static KeyStroke of(const QKeyEvent& event);
    static KeyStroke of(Qt::MouseButton button);

    Qt::Key position; ///< what the key in its place is on a US keyboard
    Qt::Key symbol;   ///< what it is in the player's layout
    /// If this is set but not bound, the key does what its twin on the main keyboard does.
    Qt::Key onKeypad = noKey;
};

/// Which keys and gamepad buttons do what. Esc and Start pause whatever they say, since there must
/// always be a way to the menu.
class Bindings {
public:
    /// Starts with the default keys and buttons.
    Bindings();

    std::optional<Action> actionFor(KeyStroke stroke, KeySet keys = KeySet::Maze) const;

    /// Binds the action's first or second key. Returns false for a key that menus or shortcuts
    /// need.
    bool bind(Action action, int index, KeyStroke stroke);
    void unbind(Action action, int index);
    /// Lists the other actions that have the same key in the same game.
    std::vector<Action> conflictsOf(Action action, int index) const;

    /// Names a key as the player's layout labels it. Empty if nothing is bound there.
    QString keyName(Action action, int index) const;
    QStringList keyNames(Action action) const;
    /// Names the action's first key, or gives a dash if it has none.
    QString keyName(Action action) const;

    QStringList stored(Action action) const;
    /// Binds the keys that stored() has named. Returns false if a name is not understood, and
    /// leaves that key as it is.
    bool restore(Action action, const QStringList& stored);

    std::optional<Action> actionFor(PadButton pressed, KeySet keys) const;
    std::optional<PadButton> button(Action action) const { return m_buttons[int(action)]; }
    /// Lists the buttons that an action can be given. Walking keeps the D-pad, and so has none.
    static std::vector<PadButton> buttonsOffered(Action action);
    void bindButton(Action action, std::optional<PadButton> chosen);
    /// Lists the other actions that have the same button in the same game.
    std::vector<Action> buttonConflictsOf(Action action) const;
    QString storedButton(Action action) const;
    /// Does for a button what restore() does for keys.
    bool restoreButton(Action action, const QString& stored);

    bool operator==(const Bindings&) const = default;

private:
    Qt::Key symbolOf(Action action, int index) const;

    std::vector<KeyPair> m_keys;
    std::vector<std::optional<PadButton>> m_buttons;
};

} // namespace raymaze
