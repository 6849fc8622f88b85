#include "app/widgets/RowView.h"

#include "app/widgets/Look.h"
#include "render/widgets/Announce.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QTreeView>

namespace raymaze {
namespace {

// On macOS, Qt's lists take Enter for a wish to edit.
class EnterActivates : public QObject {
public:
    explicit EnterActivates(QTreeView& view) : QObject(&view), m_view(view)
    {
        view.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*view*/, QEvent* event) override
    {
        const int key =
            event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key != Qt::Key_Return && key != Qt::Key_Enter)
            return false;
        emit m_view.activated(m_view.currentIndex());
        return true;
    }

private:
    QTreeView& m_view;
};

} // namespace

void setUpRowView(QTreeView& view, const LiveText& name)
{
    setLiveAccessibleName(&view, name);
    // The style sheet knows such lists by this name.
    view.setObjectName("records");
    speakRowOnFocus(view);
    new EnterActivates(view);
    view.setUniformRowHeights(true);
    view.setHeaderHidden(true);
    view.setRootIsDecorated(false);
    view.setAllColumnsShowFocus(true);
    view.header()->setStretchLastSection(false);
    view.header()->setSectionResizeMode(0, QHeaderView::Stretch);
    view.setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    followLook(&view, [&view] {
        view.setIconSize(QSize(1, 1) * look::scaled(20));
        view.setMinimumHeight(look::scaled(90));
    });
}

} // namespace raymaze
