#include "editor/maze/Brushes.h"

#include "render/widgets/Restyle.h"

#include <QGridLayout>
#include <QScrollBar>
#include <QToolButton>

namespace raymaze {

BrushPalette::BrushPalette(const QList<QAction*>& brushes)
{
    constexpr int columns = 3;
    auto* buttons = new QWidget;
    auto* grid = new QGridLayout(buttons);
    grid->setContentsMargins(2, 2, 2, 2);
    grid->setSpacing(0);
    // Two short rows come first, so that the keys, the doors and the teleporters each fill one.
    int place = 0;
    for (QAction* brush : brushes) {
        auto* button = new QToolButton;
        button->setDefaultAction(brush);
        button->setAutoRaise(true);
        button->setIconSize({28, 28});
        button->setFocusPolicy(Qt::NoFocus);
        grid->addWidget(button, place / columns, place % columns);
        place += place == 1 || place == 4 ? 2 : 1;
    }
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(buttons);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto fitButtons = [this, buttons] {
        setFixedWidth(buttons->sizeHint().width() + verticalScrollBar()->sizeHint().width());
    };
    fitButtons();
    afterRestyle(this, fitButtons);
}

} // namespace raymaze
