#include "app/devices/input/PadMenus.h"

#include "app/widgets/Focus.h"
#include "render/widgets/Keys.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QListView>
#include <QPointer>
#include <QScrollBar>
#include <QTabBar>
#include <QTextEdit>

namespace raymaze {
namespace {

constexpr const char* takesDirectionsProperty = "takesDirections";

void sendKey(QWidget& widget, Qt::Key key)
{
    const QPointer<QWidget> target(&widget);
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, key, Qt::NoModifier);
        if (target)
            QCoreApplication::sendEvent(target, &event);
    }
}

Qt::Key keyLike(PadButton button)
{
    switch (button) {
    case PadButton::A: return Qt::Key_Return;
    case PadButton::Up: return Qt::Key_Up;
    case PadButton::Down: return Qt::Key_Down;
    case PadButton::Left: return Qt::Key_Left;
    case PadButton::Right: return Qt::Key_Right;
    case PadButton::X: return Qt::Key_Space;
    case PadButton::LeftBumper: return Qt::Key_Minus;
    case PadButton::RightBumper: return Qt::Key_Plus;
    default: return Qt::Key_Escape;
    }
}

/// Scrolls a text by a few lines. Returns false if it is at its end already.
bool scrollText(const QTextEdit& text, int step)
{
    QScrollBar& bar = *text.verticalScrollBar();
    const int before = bar.value();
    bar.setValue(before + 3 * step * bar.singleStep());
    return bar.value() != before;
}

/// Moves within a grid of tiles. Returns false at its edge, and for any other widget.
bool stepAmongTiles(QWidget& focused, Qt::Key key)
{
    const auto* grid = qobject_cast<QListView*>(&focused);
    if (!grid || !grid->isWrapping())
        return false;
    const QModelIndex before = grid->currentIndex();
    sendKey(focused, key);
    return grid->currentIndex() != before || !grid->hasFocus();
}

void goSideways(QWidget& focused, int step)
{
    if (stepAmongTiles(focused, step > 0 ? Qt::Key_Right : Qt::Key_Left))
        return;
    const auto* tabs = qobject_cast<QTabBar*>(&focused);
    if (qobject_cast<QAbstractSlider*>(&focused) ||
        (tabs && tabs->isTabEnabled(tabs->currentIndex() + step)))
        sendKey(focused, step > 0 ? Qt::Key_Right : Qt::Key_Left);
    else if (qobject_cast<QComboBox*>(&focused))
        sendKey(focused, step > 0 ? Qt::Key_Down : Qt::Key_Up);
    else if (auto* number = qobject_cast<QAbstractSpinBox*>(&focused))
        number->stepBy(step);
    else
        moveFocus(focused, {step, 0});
}

void goUpOrDown(QWidget& focused, int step)
{
    if (stepAmongTiles(focused, step > 0 ? Qt::Key_Down : Qt::Key_Up))
        return;
    const auto* text = qobject_cast<QTextEdit*>(&focused);
    const auto* list = qobject_cast<QAbstractItemView*>(&focused);
    if (list && !list->property("isWrapping").toBool() &&
        list->model()->hasIndex(list->currentIndex().row() + step, 0))
        sendKey(focused, step > 0 ? Qt::Key_Down : Qt::Key_Up);
    else if (!text || !scrollText(*text, step))
        moveFocus(focused, {0, step});
}

void turnPage(const QWidget& window, int step)
{
    for (QTabBar* tabs : window.findChildren<QTabBar*>()) {
        if (!tabs->isVisible() || tabs->window() != &window)
            continue;
        cycleTabs(*tabs, step);
        tabs->setFocus();
        return;
    }
}

void activate(QWidget& focused)
{
    if (auto* button = qobject_cast<QAbstractButton*>(&focused))
        button->click();
    else if (auto* list = qobject_cast<QComboBox*>(&focused))
        list->showPopup();
    else if (qobject_cast<QAbstractItemView*>(&focused))
        sendKey(focused, Qt::Key_Return);
}

} // namespace

void giveDirectionsTo(QWidget& widget)
{
    widget.setProperty(takesDirectionsProperty, true);
}

void navigateMenu(QWidget& focused, PadButton button)
{
    if (focused.property(takesDirectionsProperty).toBool()) {
        sendKey(focused, keyLike(button));
        return;
    }
    if (QWidget* popup = QApplication::activePopupWidget()) {
        sendKey(popup->focusWidget() ? *popup->focusWidget() : *popup, keyLike(button));
        return;
    }
    switch (button) {
    case PadButton::A: activate(focused); break;
    case PadButton::B: sendKey(focused, Qt::Key_Escape); break;
    case PadButton::Up: goUpOrDown(focused, -1); break;
    case PadButton::Down: goUpOrDown(focused, 1); break;
    case PadButton::Left: goSideways(focused, -1); break;
    case PadButton::Right: goSideways(focused, 1); break;
    case PadButton::LeftBumper: turnPage(*focused.window(), -1); break;
    case PadButton::RightBumper: turnPage(*focused.window(), 1); break;
    default: break;
    }
}

} // namespace raymaze
