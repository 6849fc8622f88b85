#include "app/widgets/MenuButton.h"

#include "app/widgets/Focus.h"

#include <QKeyEvent>

namespace raymaze {

MenuButton::MenuButton(LiveText text, Weight weight)
{
    setLiveText(std::move(text));
    setProperty("primary", weight == Weight::Primary);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
}

void MenuButton::setLiveText(LiveText text)
{
    m_text = std::move(text);
    setText(wordsOf(m_text));
}

void MenuButton::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        setText(wordsOf(m_text));
    QPushButton::changeEvent(event);
}

void MenuButton::showEvent(QShowEvent* event)
{
    m_spaceIgnored.setRemainingTime(1000);
    QPushButton::showEvent(event);
}

void MenuButton::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left: moveFocus(*this, {-1, 0}); break;
    case Qt::Key_Right: moveFocus(*this, {1, 0}); break;
    case Qt::Key_Up: moveFocus(*this, {0, -1}); break;
    case Qt::Key_Down: moveFocus(*this, {0, 1}); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!event->isAutoRepeat())
            click();
        break;
    case Qt::Key_Space:
        // Space is also a key in the games. It is ignored just after the button appears, and for as
        // long as the tapping goes on, so that it cannot dismiss a result unread.
        if (m_spaceIgnored.hasExpired())
            QPushButton::keyPressEvent(event);
        else
            m_spaceIgnored.setRemainingTime(std::max<qint64>(m_spaceIgnored.remainingTime(), 400));
        break;
    default: QPushButton::keyPressEvent(event);
    }
}

} // namespace raymaze
