#pragma once

#include "core/base/Daily.h"
#include "core/base/Records.h"
#include "core/course/Game.h"

#include <QDate>

#include <map>
#include <set>

namespace raymaze {

/// What a player has done, besides setting records. It only ever grows.
struct PlayerProgress {
    /// The highest level that is open in each mode. It stays open even if the records are cleared.
    std::map<Mode, int> levelsReached;
    bool hasSeenPictureNotice = false;
    bool hasSolvedBoard = false;
    /// The day of the latest daily board that was begun. Null if none was.
    QDate lastDailyBoard;
    /// The earlier days that may still be offered, and whose boards were not begun.
    std::set<QDate> skippedDailyBoards;

    /// Returns the progress to merge in when the player begins the board of one day.
    static PlayerProgress ofBeginningDailyBoard(QDate day)
    {
        PlayerProgress gained{.lastDailyBoard = day};
        for (int daysBack = 1; daysBack < Daily::daysOffered; ++daysBack)
            gained.skippedDailyBoards.insert(day.addDays(-daysBack));
        return gained;
    }

    bool hasBegunDailyBoard(QDate day) const
    {
        return day <= lastDailyBoard && !skippedDailyBoards.contains(day);
    }

    int levelReached(Mode mode) const
    {
        const auto found = levelsReached.find(mode);
        return found != levelsReached.end() ? found->second : 1;
    }

    /// Keeps whichever has come further, field by field.
    void merge(const PlayerProgress& other)
    {
        for (const auto& [mode, level] : other.levelsReached) {
            if (level > levelReached(mode))
                levelsReached[mode] = level;
        }
        hasSeenPictureNotice = hasSeenPictureNotice || other.hasSeenPictureNotice;
        hasSolvedBoard = hasSolvedBoard || other.hasSolvedBoard;

        const QDate last = std::max(lastDailyBoard, other.lastDailyBoard);
        std::set<QDate> skipped;
        for (int daysBack = 1; last.isValid() && daysBack < Daily::daysOffered; ++daysBack) {
            const QDate day = last.addDays(-daysBack);
            if (!hasBegunDailyBoard(day) && !other.hasBegunDailyBoard(day))
                skipped.insert(day);
        }
        lastDailyBoard = last;
        skippedDailyBoards = std::move(skipped);
    }

    bool operator==(const PlayerProgress&) const = default;
};

/// Checks whether a daily game has a record on any difficulty, assisted or not.
bool hasFinishedDaily(const Records& records, Game game, Daily day);

/// Counts the days in a row on which some daily game was finished. They end today or, while today's
/// is unfinished, yesterday.
int dailyStreak(const Records& records, Daily today);

} // namespace raymaze
