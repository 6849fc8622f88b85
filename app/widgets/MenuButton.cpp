#include "app/widgets/MenuButton.h"

#include <QKeyEvent>

namespace raymaze {

MenuButton::MenuButton(const QString& text, Weight weight) : QPushButton(text)
{
    setProperty("primary", weight == Weight::Primary);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
}

void MenuButton::showEvent(QShowEvent* event)
{
    m_sinceShown.start();
    QPushButton::showEvent(event);
}

void MenuButton::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left: moveFocus({-1, 0}); break;
    case Qt::Key_Right: moveFocus({1, 0}); break;
    case Qt::Key_Up: moveFocus({0, -1}); break;
    case Qt::Key_Down: moveFocus({0, 1}); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!event->isAutoRepeat())
            click();
        break;
    case Qt::Key_Space:
        // Space also fires and appends, and one tap too many must not dismiss a result unread.
        if (m_sinceShown.hasExpired(1000))
            QPushButton::keyPressEvent(event);
        break;
    default: QPushButton::keyPressEvent(event);
    }
}

void MenuButton::moveFocus(QPoint direction)
{
    const auto boundsOf = [](const QWidget* widget) {
        return QRect(widget->mapToGlobal(QPoint()), widget->size());
    };
    const QRect here = boundsOf(this);
    QWidget* nearest = nullptr;
    int leastCost = std::numeric_limits<int>::max();
    for (QPushButton* other : window()->findChildren<QPushButton*>()) {
        const QRect there = boundsOf(other);
        const int gapX = std::max(there.left() - here.right(), here.left() - there.right());
        const int gapY = std::max(there.top() - here.bottom(), here.top() - there.bottom());
        const int ahead = direction.x() != 0 ? gapX : gapY;
        const int aside = direction.x() != 0 ? gapY : gapX;
        const QPoint offset = there.center() - here.center();
        if (!other->isVisible() || !other->isEnabled() || ahead <= 0 ||
            QPoint::dotProduct(offset, direction) <= 0)
            continue;
        const int cost = 8 * ahead + 16 * std::max(aside, 0) + offset.manhattanLength();
        if (cost < leastCost) {
            leastCost = cost;
            nearest = other;
        }
    }
    if (nearest)
        nearest->setFocus(Qt::TabFocusReason);
}

} // namespace raymaze
