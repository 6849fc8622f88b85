#pragma once

#include "app/actions/Actions.h"

#include <QAbstractButton>

namespace raymaze {

/// A round button over a game's view: Fire, Map, Hint, Pause or FullScreen.
class TouchButton : public QAbstractButton {
public:
    TouchButton(Action action, QWidget* parent);

    Action action() const { return m_action; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Action m_action;
};

} // namespace raymaze
