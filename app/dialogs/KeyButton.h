#pragma once

#include "app/actions/Actions.h"

#include <QPushButton>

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

} // namespace raymaze
