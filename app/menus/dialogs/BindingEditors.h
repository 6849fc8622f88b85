#pragma once

#include "app/profile/settings/Actions.h"

#include <QCoreApplication>
#include <QPushButton>

#include <functional>

class QFormLayout;

namespace raymaze {

class Settings;

/// Shows one of an action's keys. Once pressed, it takes the next key in its place.
class KeyButton : public QPushButton {
    Q_OBJECT

public:
    KeyButton(Settings& settings, Action action, int index);

protected:
    bool event(QEvent* event) override;

private:
    void take(const QKeyEvent& key);
    void refresh();

    Settings& m_settings;
    Action m_action;
    int m_index;
};

/// The rows that rebind keys, and say where two actions share one.
class KeysEditor {
    Q_DECLARE_TR_FUNCTIONS(KeysEditor)

public:
    static void addRows(QFormLayout& form, Settings& settings);
    /// Calls `addRow` for each action, under the heading of its game.
    static void addGroups(QFormLayout& form, const std::function<void(Action)>& addRow);
};

/// The rows that rebind a gamepad's buttons. They are lists, so that the pad can work them.
class PadEditor {
    Q_DECLARE_TR_FUNCTIONS(PadEditor)

public:
    static void addRows(QFormLayout& form, Settings& settings);

private:
    static void addRow(QFormLayout& form, Settings& settings, Action action);
};

} // namespace raymaze
