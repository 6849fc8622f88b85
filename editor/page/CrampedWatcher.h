#pragma once

#include "render/widgets/Restyle.h"

#include <QEvent>
#include <QWidget>

#include <functional>

namespace raymaze {

/// Tells a widget whether it is cramped, now and after every change of its size or of the text
/// size. Large text in a small window leaves no room for what the menus offer too.
class CrampedWatcher : public QObject {
public:
    /// The widget owns it, and is cramped if fewer than so many lines of text fit its height.
    CrampedWatcher(QWidget* widget, int linesNeeded, std::function<void(bool isCramped)> adapt)
        : QObject(widget), m_widget(*widget), m_linesNeeded(linesNeeded), m_adapt(std::move(adapt))
    {
        widget->installEventFilter(this);
        afterRestyle(widget, [this] { measure(); });
    }

protected:
    bool eventFilter(QObject* /*widget*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize)
            measure();
        return false;
    }

private:
    void measure() { m_adapt(m_widget.height() < m_linesNeeded * m_widget.fontMetrics().height()); }

    const QWidget& m_widget;
    int m_linesNeeded;
    std::function<void(bool)> m_adapt;
};

} // namespace raymaze
