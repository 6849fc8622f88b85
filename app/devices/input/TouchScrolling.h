#pragma once

#include <QPointer>
#include <QScrollBar>

class QPointerEvent;

namespace raymaze {

/// Returns whether an event comes from a touch screen. That includes the mouse events that Qt
/// synthesises for a finger.
bool comesFromTouch(const QPointerEvent& event);

/// Lets a finger scroll by dragging. The drag may begin on a button, which is then not pressed.
class TouchScrolling : public QObject {
public:
    TouchScrolling();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPointer<QWidget> m_pressed;
    QPointer<QScrollBar> m_bar;
    double m_pressedAt = 0;
    int m_valueAtPress = 0;
    bool m_isDragging = false;
};

} // namespace raymaze
