#include "app/widgets/Focus.h"

#include <QApplication>
#include <QMenu>
#include <QScrollArea>

namespace raymaze {
namespace {

QRect boundsOnScreen(const QWidget& widget)
{
    return {widget.mapToGlobal(QPoint()), widget.size()};
}

QScrollArea* scrollerOf(const QWidget& widget)
{
    for (QWidget* parent = widget.parentWidget(); parent; parent = parent->parentWidget()) {
        if (auto* scroller = qobject_cast<QScrollArea*>(parent))
            return scroller;
    }
    return nullptr;
}

bool takesFocus(const QWidget* widget)
{
    return widget->isVisible() && widget->isEnabled() && !widget->focusProxy() &&
           (widget->focusPolicy() & Qt::TabFocus) != 0;
}

QWidget* nearestIn(const QWidget& region, const QWidget& from, QPoint direction)
{
    const QRect here = boundsOnScreen(from);
    QWidget* nearest = nullptr;
    int leastCost = std::numeric_limits<int>::max();
    for (QWidget* other : region.findChildren<QWidget*>()) {
        // Containers of controls are skipped, because they would always be nearer than their
        // children.
        if (!takesFocus(other) || other->window() != from.window() ||
            std::ranges::any_of(other->findChildren<QWidget*>(Qt::FindDirectChildrenOnly),
                                takesFocus))
            continue;
        const QRect there = boundsOnScreen(*other);
        const int gapX = std::max(there.left() - here.right(), here.left() - there.right());
        const int gapY = std::max(there.top() - here.bottom(), here.top() - there.bottom());
        const int ahead = direction.x() != 0 ? gapX : gapY;
        const int aside = direction.x() != 0 ? gapY : gapX;
        const QPoint offset = there.center() - here.center();
        if (ahead <= 0 || QPoint::dotProduct(offset, direction) <= 0)
            continue;
        // The weights keep up and down from skipping a row, and keep left and right within theirs.
        const int cost = direction.y() != 0
                             ? 64 * ahead + 2 * std::max(aside, 0) + std::abs(offset.x())
                             : 8 * ahead + 16 * std::max(aside, 0) + offset.manhattanLength();
        if (cost < leastCost) {
            leastCost = cost;
            nearest = other;
        }
    }
    return nearest;
}

} // namespace

void moveFocus(const QWidget& from, QPoint direction)
{
    // The search widens from the siblings to the scroll area and only then to the window, because
    // the hidden part of a scroll area overlaps the controls round it.
    QWidget* next = nullptr;
    for (const QWidget* region : std::initializer_list<const QWidget*>{
             from.parentWidget(), scrollerOf(from), from.window()}) {
        if (region && !next)
            next = nearestIn(*region, from, direction);
    }
    if (!next)
        return;
    next->setFocus(Qt::TabFocusReason);
    if (QScrollArea* around = scrollerOf(*next))
        around->ensureWidgetVisible(next, 0, 2 * next->height());
}

QWidget* controlInUse()
{
    QWidget* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    return menu ? menu : QApplication::focusWidget();
}

} // namespace raymaze
