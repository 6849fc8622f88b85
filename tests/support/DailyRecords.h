#pragma once

#include "core/course/Course.h"

namespace raymaze::test {

/// What a player has who finished all three daily games on each of so many days.
inline Records dailyRecords(int days)
{
    Records records;
    for (int day = 0; day < days; ++day) {
        const Daily daily{QDate(2026, 1, 1).addDays(day)};
        records[*recordName({Mode::Explore, daily})] = {5000 + day};
        records[*recordName({Mode::Robots, daily})] = {9000, 2000 + day};
        records["uncanny/daily/" + daily.name()] = {30'000 + day};
    }
    return records;
}

} // namespace raymaze::test
