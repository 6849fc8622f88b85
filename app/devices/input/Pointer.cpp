#include "app/devices/input/Pointer.h"

#include "app/devices/input/TouchScrolling.h"
#include "app/devices/mouse/MouseCapture.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QWidget>

namespace raymaze {

Pointer::Pointer(QWidget* view) : m_view(view), m_capture(MouseCapture::create(view))
{
    view->setMouseTracking(true);
    view->installEventFilter(this);
    m_bothButtonsHeld.setSingleShot(true);
    m_bothButtonsHeld.setInterval(std::chrono::milliseconds(1500));
    m_bothButtonsHeld.callOnTimeout(this, &Pointer::pauseRequested);
    if (m_capture) {
        connect(m_capture.get(), &MouseCapture::moved, this, &Pointer::addMotion);
        connect(m_capture.get(), &MouseCapture::lost, this, [this] {
            m_wantsCapture = false;
            dropCapture();
        });
    }
}

Pointer::~Pointer()
{
    dropCapture();
}

void Pointer::engage(Capture capture)
{
    if (capture != Capture::AtOnce)
        dropCapture();
    m_isEngaged = true;
    m_wantsCapture = capture != Capture::Never;
    m_motion = 0;
    m_lastPosition.reset();
    if (capture == Capture::AtOnce)
        tryCapture();
}

void Pointer::disengage()
{
    m_isEngaged = false;
    m_down = {};
    m_clicked = {};
    m_bothButtonsHeld.stop();
    m_lastPosition.reset();
    dropCapture();
}

bool Pointer::tryCapture()
{
    if (m_isCaptured || !m_wantsCapture || !m_capture || !m_capture->start())
        return false;
    m_isCaptured = true;
    QGuiApplication::setOverrideCursor(Qt::BlankCursor);
    m_lastPosition.reset();
    return true;
}

void Pointer::dropCapture()
{
    if (!m_isCaptured)
        return;
    m_isCaptured = false;
    m_capture->stop();
    QGuiApplication::restoreOverrideCursor();
}

void Pointer::addMotion(double pixels)
{
    m_motion += pixels;
    watchBothButtons();
}

void Pointer::watchBothButtons()
{
    if (m_down.testFlags(Qt::LeftButton | Qt::RightButton))
        m_bothButtonsHeld.start();
    else
        m_bothButtonsHeld.stop();
}

double Pointer::takeMotion()
{
    return std::exchange(m_motion, 0);
}

bool Pointer::poll(Qt::MouseButton button)
{
    const bool isPressed = ((m_clicked | m_down) & ~m_bound).testFlag(button);
    m_clicked.setFlag(button, false);
    return isPressed;
}

std::optional<QPointF> Pointer::place() const
{
    return m_lastPosition ? std::optional(m_view->mapFromGlobal(*m_lastPosition)) : std::nullopt;
}

void Pointer::press(const QMouseEvent& event)
{
    if (event.button() == Qt::MiddleButton && !m_bound.testFlag(Qt::MiddleButton)) {
        emit pauseRequested();
    } else if (!tryCapture()) {
        m_down |= event.button();
        m_clicked |= event.button();
        watchBothButtons();
        if (!m_isCaptured)
            m_lastPosition = event.globalPosition();
    }
}

double Pointer::edgePush() const
{
    if (!m_lastPosition)
        return 0;
    const double halfWidth = (m_view->width() - 1) / 2.0;
    const double fromMiddle = m_view->mapFromGlobal(*m_lastPosition).x() - halfWidth;
    // The outermost pixels are hard to stay on in a window, so full speed comes a little before.
    const double zone = std::max(40.0, halfWidth / 5);
    const double push = (std::abs(fromMiddle) - (halfWidth - zone)) / (0.8 * zone);
    return std::copysign(std::clamp(push, 0.0, 1.0), fromMiddle);
}

bool Pointer::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (!m_isEngaged ||
        (event->isPointerEvent() && comesFromTouch(*static_cast<QPointerEvent*>(event))))
        return false;
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
        press(*static_cast<QMouseEvent*>(event));
    } else if (event->type() == QEvent::MouseButtonRelease) {
        m_down.setFlag(static_cast<QMouseEvent*>(event)->button(), false);
        watchBothButtons();
    } else if (event->type() == QEvent::Wheel) {
        m_wheelAngle += static_cast<QWheelEvent*>(event)->angleDelta().y();
        if (std::abs(m_wheelAngle) >= QWheelEvent::DefaultDeltasPerStep)
            emit scrolled(std::exchange(m_wheelAngle, 0) < 0);
    } else if (event->type() == QEvent::Leave) {
        m_lastPosition.reset();
    } else if (event->type() == QEvent::MouseMove && !m_isCaptured) {
        const QPointF place = static_cast<QMouseEvent*>(event)->globalPosition();
        addMotion(place.x() - m_lastPosition.value_or(place).x());
        m_lastPosition = place;
    }
    return false;
}

} // namespace raymaze
