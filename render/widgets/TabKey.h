#pragma once

#include <QWidget>

namespace raymaze {

/// What Tab does, among a container's widgets. Qt 6.4's own also stops at each widget that has a
/// focus proxy, which sends the focus back to where it was.
inline void tabWithin(const QWidget& container, bool isForward)
{
    const QWidget* focused = container.window()->focusWidget();
    const QWidget* const from = focused ? focused : &container;
    const auto step = isForward ? &QWidget::nextInFocusChain : &QWidget::previousInFocusChain;
    for (QWidget* next = (from->*step)(); next != from; next = (next->*step)()) {
        if (container.isAncestorOf(next) && next->isVisible() && next->isEnabled() &&
            !next->focusProxy() && (next->focusPolicy() & Qt::TabFocus) != 0) {
            next->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return;
        }
    }
}

} // namespace raymaze
