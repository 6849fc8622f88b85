#include "core/course/PlayerProgress.h"

#include "core/course/Course.h"
#include "core/uncanny/UncannyGame.h"

#include <algorithm>

namespace raymaze {

bool hasFinishedDaily(const Records& records, Game game, Daily day)
{
    const std::optional<Mode> mode = mazeModeOf(game);
    return std::ranges::any_of(allDifficulties, [&](Difficulty difficulty) {
        const QString name = mode ? recordName({*mode, day, difficulty}).value()
                                  : UncannyGame{.isFresh = true, .daily = day}.recordName().value();
        return records.contains(name) || records.contains(name + assistedSuffix);
    });
}

int dailyStreak(const Records& records, Daily today)
{
    const auto isDone = [&records](QDate date) {
        return std::ranges::any_of(
            allGames, [&](Game game) { return hasFinishedDaily(records, game, {date}); });
    };
    int days = 0;
    for (QDate date = isDone(today.date) ? today.date : today.date.addDays(-1); isDone(date);
         date = date.addDays(-1))
        ++days;
    return days;
}

} // namespace raymaze
