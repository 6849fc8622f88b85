#pragma once

#include "app/profile/settings/Actions.h"
#include "core/base/Geometry.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QWidget>

#include <map>

class QEventPoint;

namespace raymaze {

class Controls;

/// A round button over a game's view, which performs an action.
class TouchButton : public QAbstractButton {
public:
    TouchButton(Action action, QWidget* parent);

    Action action() const { return m_action; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Action m_action;
};

/// The controls that cover a game's view once the screen has been touched. A finger on the left
/// half is a joystick, one on the right half turns, and all fingers work at once.
class TouchControls : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TouchControls)

public:
    TouchControls(Controls& controls, QWidget* parent);

    void setButtons(const std::vector<Action>& actions);
    /// Lines up the small buttons to the left of a corner. Returns their bounds, which are empty
    /// while the controls are hidden.
    QRect placeButtons(QPoint topRight);
    /// Lines up Fire and the other buttons of the fight from the bottom right corner. Returns their
    /// bounds in the same way.
    QRect placeFightButtons();
    /// Says whether there is a game to steer. Only then do the controls show.
    void setWanted(bool isWanted);

    /// Returns the joystick's push to the right and down, up to a length of 1.
    Vec2 stick() const;
    /// Returns the pixels dragged to the right since the last call.
    double takeDrag();
    /// Returns whether Fire is held, or was tapped since the last call.
    bool pollFire();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Stick {
        int finger;
        QPointF centre;
        QPointF thumb;
    };
    /// A finger that holds a button or, if `button` is null, drags to turn.
    struct Finger {
        double x;
        TouchButton* button;
    };

    void press(const QEventPoint& point);
    void move(const QEventPoint& point);
    void release(const QEventPoint& point);
    void releaseAll();
    void setStick(std::optional<Stick> stick);

    Controls& m_controls;
    std::vector<TouchButton*> m_buttons;
    std::optional<Stick> m_stick;
    std::map<int, Finger> m_fingers;
    double m_drag = 0;
    bool m_wasFireTapped = false;
    bool m_isWanted = false;
};

} // namespace raymaze
