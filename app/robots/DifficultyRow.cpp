#include "app/robots/DifficultyRow.h"

#include "app/settings/Settings.h"

namespace raymaze {

DifficultyRow::DifficultyRow(Settings& settings)
    : ChoiceRow(tr("Difficulty"), {tr("Easy"), tr("Normal"), tr("Hard")})
{
    const auto show = [this, &settings] { setCurrent(settings.value(Setting::Difficulty)); };
    show();
    connect(&settings, &Settings::changed, this, show);
    connect(this, &ChoiceRow::chosen, &settings,
            [&settings](int index) { settings.store(Setting::Difficulty, index); });
}

} // namespace raymaze
