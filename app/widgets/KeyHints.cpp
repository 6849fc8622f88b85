#include "app/widgets/KeyHints.h"

#include "app/widgets/Look.h"

#include <QGridLayout>
#include <QLabel>

namespace raymaze {

QLayout* keyHints(const std::vector<KeyHint>& hints)
{
    auto* grid = new QGridLayout;
    grid->setContentsMargins(0, 4, 0, 6);
    grid->setSpacing(7);
    for (int index = 0; index < int(hints.size()); ++index) {
        auto* row = new QHBoxLayout;
        row->setSpacing(3);
        for (const QString& key : hints[index].keys) {
            QLabel* cap = look::label(look::Text::Note, key);
            cap->setObjectName("keyCap");
            cap->setProperty("muted", false);
            cap->setWordWrap(false);
            cap->setAlignment(Qt::AlignCenter);
            row->addWidget(cap);
        }
        row->addSpacing(5);
        row->addWidget(look::label(look::Text::Note, hints[index].purpose), 1);
        grid->addLayout(row, index / 2, index % 2);
        grid->setColumnStretch(index % 2, 1);
    }
    return grid;
}

} // namespace raymaze
