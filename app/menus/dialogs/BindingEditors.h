#pragma once

#include "app/profile/settings/Actions.h"

#include <QPushButton>

class QFormLayout;

namespace raymaze {

class Settings;
struct KeyStroke;

/// Shows one of an action's two keys. After a click, it binds the next key that is pressed.
class KeyButton : public QPushButton {
    Q_OBJECT

public:
    KeyButton(Settings& settings, Action action, int index);

protected:
    bool event(QEvent* event) override;

private:
    void bind(KeyStroke stroke);
    void refresh();

    Settings& m_settings;
    Action m_action;
    int m_index;
};

/// Adds the rows that rebind keys and gamepad buttons, and that say where two actions share one.
void addBindingRows(QFormLayout& form, Settings& settings);

} // namespace raymaze
