#pragma once

#include "core/base/Daily.h"
#include "core/base/Records.h"
#include "core/course/DailyGame.h"

#include <QDate>

#include <map>
#include <set>

namespace raymaze {

/// The days on which a player has begun one of Uncanny's daily games, and so has seen its board.
struct BegunDays {
    static BegunDays only(QDate day);

    bool contains(QDate day) const { return day <= last && !skipped.contains(day); }
    void merge(const BegunDays& other);
    bool operator==(const BegunDays&) const = default;

    /// Null if none was begun.
    QDate last;
    /// The earlier days that may still be offered, and were not begun.
    std::set<QDate> skipped;
};

/// What a player has done, besides setting records. It only ever grows.
struct PlayerProgress {
    /// The highest level that is open in each series. It stays open even if the records are
    /// cleared.
    std::map<Series, int> levelsReached;
    bool hasSeenPictureNotice = false;
    bool hasSolvedBoard = false;
    /// Only games on a board are listed, and only once one has been begun.
    std::map<DailyGame, BegunDays> begunDays;

    bool hasBegun(DailyGame game, QDate day) const
    {
        return begunDays.contains(game) && begunDays.at(game).contains(day);
    }

    int levelReached(Series series) const
    {
        const auto found = levelsReached.find(series);
        return found != levelsReached.end() ? found->second : 1;
    }

    /// Keeps whichever has come further, field by field.
    void merge(const PlayerProgress& other)
    {
        for (const auto& [series, level] : other.levelsReached) {
            if (level > levelReached(series))
                levelsReached[series] = level;
        }
        hasSeenPictureNotice = hasSeenPictureNotice || other.hasSeenPictureNotice;
        hasSolvedBoard = hasSolvedBoard || other.hasSolvedBoard;

        for (const auto& [game, days] : other.begunDays)
            begunDays[game].merge(days);
    }

    bool operator==(const PlayerProgress&) const = default;
};

/// Checks whether a daily game has a record on any difficulty, assisted or not.
bool hasFinishedDaily(const Records& records, DailyGame game, Daily day);

/// Counts the days in a row on which some daily game was finished. They end today or, while today's
/// is unfinished, yesterday.
int dailyStreak(const Records& records, Daily today);

} // namespace raymaze
