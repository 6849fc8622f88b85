#pragma once

#include <QEvent>
#include <QWidget>

namespace raymaze {

/// Keeps the wheel from changing a control that passes under it as a page scrolls.
class WheelGuard : public QObject {
public:
    /// The control owns its guard.
    explicit WheelGuard(QWidget* control) : QObject(control)
    {
        control->setFocusPolicy(Qt::StrongFocus);
        control->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* control, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(control)->hasFocus())
            return false;
        event->ignore();
        return true;
    }
};

} // namespace raymaze
