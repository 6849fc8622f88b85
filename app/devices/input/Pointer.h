#pragma once

#include <QObject>
#include <QPointF>

#include <memory>
#include <optional>

class QMouseEvent;

namespace raymaze {

class MouseCapture;

/// The mouse over a game's view. Captured, its raw motion counts. Otherwise its motion across the
/// view counts, and it pushes against the left and right edges.
class Pointer : public QObject {
    Q_OBJECT

public:
    enum class Capture { Never, OnClick, AtOnce };

    explicit Pointer(QWidget* view);
    ~Pointer() override;

    /// Motion counts from engage() to disengage().
    void engage(Capture capture);
    void disengage();
    bool isEngaged() const { return m_isEngaged; }

    /// The pixels moved to the right since the last call.
    double takeMotion();
    /// Whether the button is down, or was clicked since the last call. A click that takes hold of
    /// the mouse does not count.
    bool poll(Qt::MouseButton button);
    /// In the view. Nothing while it is captured or elsewhere, nor until it has moved.
    std::optional<QPointF> place() const;
    void forgetPlace() { m_lastPosition.reset(); }
    /// From -1 at the very left to 1 at the very right; 0 away from the edges.
    double edgePush() const;

signals:
    void middleClicked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Returns whether this call took hold of the mouse.
    bool tryCapture();
    void dropCapture();
    void press(const QMouseEvent& event);

    QWidget* m_view;
    std::unique_ptr<MouseCapture> m_capture;
    bool m_isEngaged = false;
    bool m_wantsCapture = false;
    bool m_isCaptured = false;
    Qt::MouseButtons m_down;
    Qt::MouseButtons m_clicked;
    double m_motion = 0;
    std::optional<QPointF> m_lastPosition; ///< on the screen
};

} // namespace raymaze
