#pragma once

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

} // namespace raymaze
