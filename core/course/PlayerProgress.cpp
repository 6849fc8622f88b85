#include "core/course/PlayerProgress.h"

#include "core/course/Course.h"
#include "core/uncanny/UncannyGame.h"

#include <algorithm>

namespace raymaze {

BegunDays BegunDays::only(QDate day)
{
    BegunDays days{day};
    for (int daysBack = 1; daysBack < Daily::daysOffered; ++daysBack)
        days.skipped.insert(day.addDays(-daysBack));
    return days;
}

void BegunDays::merge(const BegunDays& other)
{
    if (!last.isValid() && !other.last.isValid())
        return;
    BegunDays both = only(std::max(last, other.last));
    std::erase_if(both.skipped, [&](QDate day) { return contains(day) || other.contains(day); });
    *this = std::move(both);
}

bool hasFinishedDaily(const Records& records, DailyGame game, Daily day)
{
    const std::optional<Series> series = seriesOf(game);
    return std::ranges::any_of(allDifficulties, [&](Difficulty difficulty) {
        const QString name = (series ? recordName(Course::of(*series, day, difficulty))
                                     : outlineOf(game, day).recordName())
                                 .value();
        return records.contains(name) || records.contains(name + assistedSuffix);
    });
}

int dailyStreak(const Records& records, Daily today)
{
    const auto isDone = [&records](QDate date) {
        return std::ranges::any_of(
            allDailyGames, [&](DailyGame game) { return hasFinishedDaily(records, game, {date}); });
    };
    int days = 0;
    for (QDate date = isDone(today.date) ? today.date : today.date.addDays(-1); isDone(date);
         date = date.addDays(-1))
        ++days;
    return days;
}

} // namespace raymaze
