#pragma once

#include "app/profile/settings/Actions.h"

#include <QStringList>

#include <vector>

namespace raymaze {

/// A key, known in two ways.
struct KeyStroke {
    Qt::Key position; ///< what the key in its place is on a US keyboard
    Qt::Key symbol;   ///< what it is in the player's layout
};

/// Which keys and gamepad buttons do what. Esc and Start pause whatever they say, since there must
/// always be a way to the menu.
class Bindings {
public:
    /// The defaults.
    Bindings();

    std::optional<Action> actionFor(KeyStroke stroke, KeySet keys = KeySet::Maze) const;

    /// `index` is 0 or 1. Returns false for a key that menus or shortcuts need.
    bool bind(Action action, int index, KeyStroke stroke);
    void unbind(Action action, int index);
    /// The other actions that the key has in the same game.
    std::vector<Action> conflictsOf(Action action, int index) const;

    /// As the player's layout has it. Empty if nothing is bound there.
    QString keyName(Action action, int index) const;
    QStringList keyNames(Action action) const;
    /// The first of them, or a dash.
    QString keyName(Action action) const;

    QStringList stored(Action action) const;
    /// A name of no key that can be bound leaves that key as it is, and makes it return false.
    bool restore(Action action, const QStringList& stored);

    std::optional<Action> actionFor(PadButton pressed, KeySet keys) const;
    std::optional<PadButton> button(Action action) const { return m_buttons[int(action)]; }
    /// What an action can be given. None for walking, which keeps the D-pad.
    static std::vector<PadButton> buttonsOffered(Action action);
    void bindButton(Action action, std::optional<PadButton> chosen);
    /// The other actions that its button has in the same game.
    std::vector<Action> buttonConflictsOf(Action action) const;
    QString storedButton(Action action) const;
    /// As restore().
    bool restoreButton(Action action, const QString& stored);

    bool operator==(const Bindings&) const = default;

private:
    Qt::Key symbolOf(Action action, int index) const;

    std::vector<KeyPair> m_keys;
    std::vector<std::optional<PadButton>> m_buttons;
};

} // namespace raymaze
