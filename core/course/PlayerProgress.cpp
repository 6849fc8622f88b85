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

std::array<bool, allGames.size() + 1> finishedDailies(const Records& records, Daily day)
{
    const auto has = [&records](const std::optional<QString>& name) {
        return records.contains(*name) || records.contains(*name + assistedSuffix);
    };
    std::array<bool, allGames.size() + 1> finished{};
    for (const Mode mode : allModes)
        finished[int(gameOf(mode))] =
            std::ranges::any_of(allDifficulties, [&](Difficulty difficulty) {
                return has(recordName({mode, day, difficulty}));
            });
    UncannyGame board{.isFresh = true, .daily = day};
    finished[int(Game::Uncanny)] = has(board.recordName());
    board.logic = LogicCourse::ofDay(day);
    finished.back() = has(board.recordName());
    return finished;
}

int dailyStreak(const Records& records, Daily today)
{
    const auto isDone = [&records](QDate date) {
        return std::ranges::count(finishedDailies(records, {date}), true) > 0;
    };
    int days = 0;
    for (QDate date = isDone(today.date) ? today.date : today.date.addDays(-1); isDone(date);
         date = date.addDays(-1))
        ++days;
    return days;
}

} // namespace raymaze
