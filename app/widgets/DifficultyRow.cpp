#include "app/widgets/DifficultyRow.h"

#include "app/settings/Settings.h"
#include "core/wording/CourseWords.h"

namespace raymaze {

DifficultyRow::DifficultyRow(Settings& settings)
    : ChoiceRow(tr("Difficulty"), {CourseWords::difficulty(Difficulty::Easy),
                                   CourseWords::difficulty(Difficulty::Normal),
                                   CourseWords::difficulty(Difficulty::Hard)})
{
    const auto show = [this, &settings] { setCurrent(settings.value(Setting::Difficulty)); };
    show();
    connect(&settings, &Settings::changed, this, show);
    connect(this, &ChoiceRow::chosen, &settings,
            [&settings](int index) { settings.store(Setting::Difficulty, index); });
}

} // namespace raymaze
