#include "app/widgets/ChoiceRow.h"

#include "app/profile/settings/Settings.h"
#include "app/widgets/MenuButton.h"
#include "core/wording/CourseWords.h"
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

DifficultyRow::DifficultyRow()
    : ChoiceRow(LIVE_TR("Difficulty"), liveNames(allDifficulties, CourseWords::difficulty))
{}

DifficultyRow::DifficultyRow(Settings& settings) : DifficultyRow()
{
    connect(this, &ChoiceRow::chosen, &settings,
            [&settings](int index) { settings.store(Setting::Difficulty, index); });
}

} // namespace raymaze
