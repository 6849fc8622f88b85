#include "app/widgets/DifficultyRow.h"

#include "app/settings/Settings.h"
#include "core/wording/CourseWords.h"

namespace raymaze {

namespace {

std::vector<LiveText> difficultyLabels()
{
    std::vector<LiveText> labels;
    labels.reserve(allDifficulties.size());
    for (const Difficulty difficulty : allDifficulties)
        labels.emplace_back([difficulty] { return CourseWords::difficulty(difficulty); });
    return labels;
}

} // namespace

DifficultyRow::DifficultyRow() : ChoiceRow(LIVE_TR("Difficulty"), difficultyLabels()) {}

DifficultyRow::DifficultyRow(Settings& settings) : DifficultyRow()
{
    connect(this, &ChoiceRow::chosen, &settings,
            [&settings](int index) { settings.store(Setting::Difficulty, index); });
}

} // namespace raymaze
