#include "app/widgets/Focus.h"

#include <QScrollArea>
#include <QTabBar>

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
        // What has controls inside it would always be nearer than they are.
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
        // Up and down never skip a row, and left and right keep to theirs.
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
    // First among its own group, and then within what scrolls, whose hidden part lies behind the
    // controls round it.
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

void cycleTabs(QTabBar& tabs, int step)
{
    tabs.setCurrentIndex((tabs.currentIndex() + step + tabs.count()) % tabs.count());
}

} // namespace raymaze
