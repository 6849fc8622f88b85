#include "app/packs/RowList.h"

#include "app/widgets/Look.h"
#include "app/widgets/Medals.h"
#include "app/widgets/RowView.h"

#include <QHeaderView>

namespace raymaze {

RowList::RowList(const LiveText& name)
{
    setColumnCount(2);
    setUpRowView(*this, name);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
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

} // namespace raymaze
