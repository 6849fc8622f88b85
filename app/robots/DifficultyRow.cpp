#include "app/robots/DifficultyRow.h"

#include "app/play/CourseWords.h"
#include "app/settings/Settings.h"
#include "app/widgets/MenuButton.h"

#include <QBoxLayout>

namespace raymaze {

DifficultyRow::DifficultyRow(Settings& settings)
{
    setAccessibleName(tr("Difficulty"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    for (const Difficulty difficulty : allDifficulties) {
        auto* button = MenuButton::create(CourseWords::difficultyName(difficulty), this,
                                          [this, &settings, difficulty] {
                                              settings.set(Setting::Difficulty, int(difficulty));
                                              settings.save();
                                              emit chosen();
                                          });
        button->setCheckable(true);
        button->setAutoExclusive(true);
        row->addWidget(button, 1);
        const auto show = [&settings, button, difficulty] {
            if (settings.choice<Difficulty>(Setting::Difficulty) == difficulty)
                button->setChecked(true);
        };
        connect(&settings, &Settings::changed, button, show);
        show();
    }
}

} // namespace raymaze
