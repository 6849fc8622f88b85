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

/// Lies over a game's view once the screen has been touched. A finger on the left half is a
/// joystick, one on the right half turns, and all of them work at once.
class TouchControls : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TouchControls)

public:
    TouchControls(Controls& controls, QWidget* parent);

    void setButtons(const std::vector<Action>& actions);
    /// Puts the small buttons in a row that ends there. Returns it, or nothing while they are
    /// hidden.
    QRect placeButtons(QPoint topRight);
    /// Returns the room that it takes, which is none while it is not shown.
    QRect placeFireButton();
    /// Whether there is a game to steer.
    void setWanted(bool isWanted);

    /// Up to a length of 1, to the right and down.
    Vec2 stick() const;
    /// The pixels dragged to the right since the last call.
    double takeDrag();
    /// Whether FIRE is held, or was tapped since the last call.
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
    /// Any finger but the stick's.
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
