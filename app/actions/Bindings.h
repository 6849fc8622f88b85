#pragma once

#include "app/actions/Actions.h"

#include <QStringList>

#include <vector>

namespace raymaze {

/// A key, known in two ways.
struct KeyStroke {
    Qt::Key position; ///< what the key in its place is on a US keyboard
    Qt::Key symbol;   ///< what it is in the player's layout
};

/// Which keys do what. Esc pauses whatever they say, since it must always free the mouse.
class Bindings {
public:
    /// The defaults.
    Bindings();

    std::optional<Action> actionFor(KeyStroke stroke, KeySet keys = KeySet::Maze) const;

    /// `index` is 0 or 1. Returns false for a key that menus or shortcuts need.
    bool bind(Action action, int index, KeyStroke stroke);
    void unbind(Action action, int index);
    /// The other actions that the key has in the same game.
    std::vector<Action> rivalsOf(Action action, int index) const;

    /// As the player's layout has it. Empty if nothing is bound there.
    QString keyName(Action action, int index) const;
    QStringList keyNames(Action action) const;
    /// The first of them, or a dash.
    QString keyName(Action action) const;

    QStringList stored(Action action) const;
    /// What it cannot read keeps its key.
    /// Returns false if one is no name of a key that can be bound.
    bool restore(Action action, const QStringList& stored);

    bool operator==(const Bindings&) const = default;

private:
    Qt::Key symbolOf(Action action, int index) const;

    std::vector<KeyPair> m_keys;
};

} // namespace raymaze
