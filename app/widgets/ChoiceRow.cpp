#include "app/widgets/ChoiceRow.h"

#include "app/widgets/MenuButton.h"
#include "render/widgets/LiveWidgets.h"

#include <QBoxLayout>

namespace raymaze {

ChoiceRow::ChoiceRow(const LiveText& name, const std::vector<LiveText>& choices)
{
    setLiveAccessibleName(this, name);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    for (int index = 0; index < int(choices.size()); ++index) {
        auto* button = MenuButton::create(choices[index], this, [this, index] {
            setCurrent(index);
            emit chosen(index);
        });
        button->setCheckable(true);
        button->setProperty("compact", true);
        row->addWidget(button, 1);
    }
}

MenuButton* ChoiceRow::button(int index) const
{
    return static_cast<MenuButton*>(layout()->itemAt(index)->widget());
}

void ChoiceRow::fitTo(int width)
{
    auto* row = static_cast<QBoxLayout*>(layout());
    int needed = (row->count() - 1) * row->spacing();
    for (int index = 0; index < row->count(); ++index)
        needed += row->itemAt(index)->minimumSize().width();
    row->setDirection(needed <= width ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void ChoiceRow::setCurrent(int index)
{
    m_current = index;
    for (int other = 0; other < layout()->count(); ++other)
        button(other)->setChecked(other == index);
}

} // namespace raymaze
