#pragma once

#include <QObject>
#include <QPointF>
#include <QTimer>

#include <memory>
#include <optional>

class QMouseEvent;

namespace raymaze {

class MouseCapture;

/// The mouse over a game's view. While captured, it reports raw motion. Otherwise it reports its
/// motion across the view, and how far it pushes against the left or right edge.
class Pointer : public QObject {
    Q_OBJECT

public:
    enum class Capture { Never, OnClick, AtOnce };

    explicit Pointer(QWidget* view);
    ~Pointer() override;

    /// Starts following the mouse, until disengage().
    void engage(Capture capture);
    void disengage();
    bool isEngaged() const { return m_isEngaged; }
    /// Takes their usual meaning from the buttons that the player has bound to actions.
    void setBoundButtons(Qt::MouseButtons buttons) { m_bound = buttons; }

    /// Returns the pixels moved to the right since the last call.
    double takeMotion();
    /// Returns whether the button is down, or was clicked since the last call. A click that
    /// captures the mouse does not count.
    bool poll(Qt::MouseButton button);
    /// Returns the pointer's position in the view. There is none while the mouse is captured or
    /// outside the view, nor before it has moved.
    std::optional<QPointF> place() const;
    void forgetPlace() { m_lastPosition.reset(); }
    /// Returns the push against an edge: -1 at the far left, 1 at the far right, and 0 away from
    /// the edges.
    double edgePush() const;

signals:
    /// The middle button was clicked, or the other two have been held with the mouse at rest.
    void pauseRequested();
    /// The wheel has turned by a notch, towards the player or away.
    void scrolled(bool isDown);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Captures the mouse if that is wanted, and returns whether this call did so.
    bool tryCapture();
    void dropCapture();
    void press(const QMouseEvent& event);
    void addMotion(double pixels);
    void watchBothButtons();

    QWidget* m_view;
    std::unique_ptr<MouseCapture> m_capture;
    bool m_isEngaged = false;
    bool m_wantsCapture = false;
    bool m_isCaptured = false;
    Qt::MouseButtons m_down;
    Qt::MouseButtons m_clicked;
    Qt::MouseButtons m_bound;
    QTimer m_bothButtonsHeld;
    double m_motion = 0;
    int m_wheelAngle = 0;
    std::optional<QPointF> m_lastPosition; ///< in screen coordinates
};

} // namespace raymaze
