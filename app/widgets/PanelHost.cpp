#include "app/widgets/PanelHost.h"

#include "app/widgets/Panel.h"

#include <QEvent>
#include <QGridLayout>

namespace raymaze {

PanelHost::PanelHost()
{
    (new QGridLayout(this))->setContentsMargins({});
}

void PanelHost::addLayer(QWidget* layer)
{
    static_cast<QGridLayout*>(layout())->addWidget(layer, 0, 0);
}

void PanelHost::setPanel(Panel* panel, QWidget* focusWithout)
{
    Panel* old = std::exchange(m_panel, panel);
    if (panel) {
        addLayer(panel);
        panel->show();
    }
    // By proxy. Passing the focus on from focusInEvent() would leave a screen reader on this
    // widget.
    QWidget* focus = panel ? panel : focusWithout;
    setFocusProxy(focus != this ? focus : nullptr);
    if (focus && isVisible())
        focus->setFocus();
    // Later, because one of its own buttons may have led here.
    if (old) {
        old->hide();
        old->installEventFilter(this);
        old->deleteLater();
    }
}

// A panel that waits to be deleted must not put into words what may be gone already.
bool PanelHost::eventFilter(QObject* /*replacedPanel*/, QEvent* event)
{
    return event->type() == QEvent::LanguageChange;
}

} // namespace raymaze
