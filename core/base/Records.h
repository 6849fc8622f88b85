#pragma once

#include "core/base/Random.h"

#include <QDate>
#include <QString>

#include <map>

namespace raymaze {

/// The best that the player has done on a course.
struct Record {
    int ticks = 0;
    int score = 0; ///< stays 0 in a game that is only timed

    bool beats(const Record& other) const
    {
        return score != other.score ? score > other.score : ticks < other.ticks;
    }

    bool operator==(const Record&) const = default;
};

/// Ends the name of a record that was set with help.
inline constexpr const char* assistedSuffix = "/assisted";

/// The player's records, each under its recordName().
using Records = std::map<QString, Record>;

/// Keeps the better of two records of each name.
inline void mergeInto(Records& records, const Records& others)
{
    for (const auto& [name, record] : others) {
        Record& kept = records.try_emplace(name, record).first->second;
        if (record.beats(kept))
            kept = record;
    }
}

/// The game that everybody plays on one day. A date must give the same game in every release.
struct Daily {
    /// How many days can be played: today and those just before it.
    static constexpr int daysOffered = 7;

    QDate date;

    Seed seed() const { return Random(RandomStream::Daily, Seed(date.toJulianDay())).next(); }
    int boardSize() const { return 4 + int(date.toJulianDay() % 3); }
    QString name() const { return date.toString(Qt::ISODate); }

    bool operator==(const Daily&) const = default;
};

} // namespace raymaze
