#pragma once

#include "core/course/Par.h"
#include "core/wording/Translations.h"

#include <QTreeWidget>

#include <optional>
#include <vector>

namespace raymaze {

/// Makes a tree view, which has its columns, a plain list of rows to choose from. The first column
/// takes the spare width.
void setUpRowView(QTreeView& view, const LiveText& name);

/// Rows to choose from, each with a title on the left and a state on the right.
class RowList : public QTreeWidget {
    Q_OBJECT

public:
    struct Row {
        QString title;
        QString state;
        std::optional<Medal> medal;
        bool isMuted = false;
    };

    explicit RowList(const LiveText& name);

    /// The current row stays where it was.
    void setRows(const std::vector<Row>& rows);
    /// -1 if there are no rows.
    int currentRow() const { return currentIndex().row(); }
    void setCurrentRow(int row) { setCurrentItem(topLevelItem(row)); }
};

} // namespace raymaze
