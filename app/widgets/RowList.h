#pragma once

#include "core/wording/Translations.h"

#include <QTreeWidget>

#include <optional>
#include <vector>

namespace raymaze {

/// Gives a list of any form its name, its speech, and Enter as the key that chooses.
void setUpChoiceView(QAbstractItemView& view, const LiveText& name);

/// Sets up a tree view as a plain list of rows to choose from. The view must have its columns
/// already, and the first one takes the spare width.
void setUpRowView(QTreeView& view, const LiveText& name, QSize iconSize = {20, 20});

/// A list of rows to choose from, each with a title on the left and a state on the right.
class RowList : public QTreeWidget {
    Q_OBJECT

public:
    struct Row {
        QString title;
        QString state;

        QImage cover;
    };

    explicit RowList(const LiveText& name, QSize coverSize = {});

    /// Replaces the rows, and keeps the number of the current one.
    void setRows(const std::vector<Row>& rows);
    /// Returns -1 if there are no rows.
    int currentRow() const { return currentIndex().row(); }
    void setCurrentRow(int row) { setCurrentItem(topLevelItem(row)); }
};

} // namespace raymaze
