#include "app/devices/input/TouchScrolling.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QMouseEvent>

namespace raymaze {
namespace {

QScrollBar* scrollBarFor(QWidget* widget)
{
    // Sliders have their own use for a drag, and item views scroll by rows rather than pixels.
    for (; widget && !qobject_cast<QAbstractSlider*>(widget) &&
           !qobject_cast<QAbstractItemView*>(widget);
         widget = widget->parentWidget()) {
        const auto* area = qobject_cast<QAbstractScrollArea*>(widget);
        if (area && area->verticalScrollBar()->maximum() > 0)
            return area->verticalScrollBar();
    }
    return nullptr;
}

} // namespace

bool comesFromTouch(const QPointerEvent& event)
{
    return event.deviceType() == QInputDevice::DeviceType::TouchScreen;
}

TouchScrolling::TouchScrolling()
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool TouchScrolling::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (!watched->isWidgetType() ||
        (type != QEvent::MouseButtonPress && type != QEvent::MouseMove &&
         type != QEvent::MouseButtonRelease))
        return false;
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    if (!comesFromTouch(mouse))
        return false;

    if (type == QEvent::MouseButtonPress) {
        m_pressed = QApplication::widgetAt(mouse.globalPosition().toPoint());
        m_bar = scrollBarFor(m_pressed);
        m_pressedAt = mouse.globalPosition().y();
        m_valueAtPress = m_bar ? m_bar->value() : 0;
        m_isDragging = false;
        return false;
    }
    const int dragged = qRound(mouse.globalPosition().y() - m_pressedAt);
    if (!m_bar || (!m_isDragging && std::abs(dragged) < QApplication::startDragDistance()))
        return false;
    m_isDragging = true;
    m_bar->setValue(m_valueAtPress - dragged);
    if (auto* button = qobject_cast<QAbstractButton*>(m_pressed))
        button->setDown(false);
    return true;
}

} // namespace raymaze
