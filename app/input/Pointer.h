#pragma once

#include <QObject>
#include <QPointF>

#include <memory>
#include <optional>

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
    /// Whether the left button is down, or was clicked since the last call. A click that takes
    /// hold of the mouse does not count.
    bool pollButton();
    /// From -1 at the very left to 1 at the very right; 0 away from the edges.
    double edgePush() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Returns whether this call took hold of the mouse.
    bool tryCapture();
    void dropCapture();

    QWidget* m_view;
    std::unique_ptr<MouseCapture> m_capture;
    bool m_isEngaged = false;
    bool m_wantsCapture = false;
    bool m_isCaptured = false;
    bool m_isButtonDown = false;
    bool m_wasClicked = false;
    double m_motion = 0;
    std::optional<QPointF> m_lastPlace; ///< on the screen
};

} // namespace raymaze
