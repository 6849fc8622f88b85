#include "app/packs/RowList.h"

#include "app/widgets/Look.h"
#include "app/widgets/Medals.h"
#include "render/widgets/Announce.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace raymaze {

RowList::RowList(const LiveText& name)
{
    setLiveAccessibleName(this, name);
    // The style sheet knows such lists by this name.
    setObjectName("records");
    speakRowOnFocus(*this);
    setColumnCount(2);
    setUniformRowHeights(true);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    followLook(this, [this] {
        setIconSize(QSize(1, 1) * look::scaled(20));
        setMinimumHeight(look::scaled(100));
    });
}

void RowList::setRows(const std::vector<Row>& rows)
{
    const int place = std::max(currentRow(), 0);
    QList<QTreeWidgetItem*> entries;
    for (const Row& row : rows) {
        auto* entry = new QTreeWidgetItem({row.title, row.state});
        QStringList spoken{row.title, row.state};
        if (row.medal) {
            entry->setIcon(1, medalIcon(*row.medal));
            spoken << MedalRow::name(*row.medal);
        }
        spoken.removeAll(QString());
        entry->setData(0, Qt::AccessibleTextRole, spoken.join(", "));
        entry->setData(1, Qt::TextAlignmentRole, int(Qt::AlignRight | Qt::AlignVCenter));
        if (row.isMuted) {
            entry->setForeground(0, look::slate().muted);
            entry->setForeground(1, look::slate().muted);
        }
        entries << entry;
    }
    clear();
    addTopLevelItems(entries);
    setCurrentRow(std::min(place, topLevelItemCount() - 1));
}

// On macOS, Qt's lists take Enter for a wish to edit.
void RowList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit activated(currentIndex());
    else
        QTreeWidget::keyPressEvent(event);
}

} // namespace raymaze
