#include "app/widgets/RowList.h"

#include "app/widgets/Look.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace raymaze {
namespace {

/// Makes Enter activate the current row. On macOS, Qt's lists would take it as a request to edit.
class EnterActivates : public QObject {
public:
    explicit EnterActivates(QAbstractItemView& view) : QObject(&view), m_view(view)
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
    QAbstractItemView& m_view;
};

} // namespace

void setUpChoiceView(QAbstractItemView& view, const LiveText& name)
{
    setLiveAccessibleName(&view, name);
    speakRowOnFocus(view);
    new EnterActivates(view);
    view.setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
}

void setUpRowView(QTreeView& view, const LiveText& name, QSize iconSize)
{
    setUpChoiceView(view, name);
    // The style sheet knows such lists by this name.
    view.setObjectName("records");
    view.setUniformRowHeights(true);
    view.setHeaderHidden(true);
    view.setRootIsDecorated(false);
    view.setAllColumnsShowFocus(true);
    view.header()->setStretchLastSection(false);
    view.header()->setSectionResizeMode(0, QHeaderView::Stretch);
    followLook(&view, [&view, iconSize] {
        view.setIconSize({look::scaled(iconSize.width()), look::scaled(iconSize.height())});
        view.setMinimumHeight(look::scaled(90));
    });
}

RowList::RowList(const LiveText& name, QSize coverSize)
{
    setColumnCount(2);
    setUpRowView(*this, name, coverSize);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
}

void RowList::setRows(const std::vector<Row>& rows)
{
    const int place = std::max(currentRow(), 0);
    QList<QTreeWidgetItem*> entries;
    for (const Row& row : rows) {
        auto* entry = new QTreeWidgetItem({row.title, row.state});
        if (!row.cover.isNull()) {
            QIcon cover;
            for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Selected})
                cover.addPixmap(QPixmap::fromImage(row.cover), mode);
            entry->setIcon(0, cover);
        }
        QStringList spoken{row.title, row.state};
        spoken.removeAll(QString());
        entry->setData(0, Qt::AccessibleTextRole, spoken.join(", "));
        entry->setData(1, Qt::TextAlignmentRole, int(Qt::AlignRight | Qt::AlignVCenter));
        entries << entry;
    }
    clear();
    addTopLevelItems(entries);
    setCurrentRow(std::min(place, topLevelItemCount() - 1));
}

} // namespace raymaze
