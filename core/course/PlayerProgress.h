#pragma once

#include "core/maze/Mode.h"

#include <QDate>

#include <map>

namespace raymaze {

/// What a player has done, besides setting records. It only ever grows.
struct PlayerProgress {
    /// Up to here the levels stay open, even if their records are cleared.
    std::map<Mode, int> levelsReached;
    bool hasSeenPictureNotice = false;
    bool hasSolvedBoard = false;
    /// The day of the latest daily board that was begun. Null if none was.
    QDate lastDailyBoard;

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
        lastDailyBoard = std::max(lastDailyBoard, other.lastDailyBoard);
    }

    bool operator==(const PlayerProgress&) const = default;
};

} // namespace raymaze
