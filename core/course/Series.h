#pragma once

#include "core/maze/Mode.h"

#include <array>
#include <compare>

namespace raymaze {

/// How a game's mazes are generated.
enum class MazeStyle { Classic, Puzzle, Expedition };

/// A family of generated mazes, with its own levels, free play and daily maze.
struct Series {
    constexpr Series(Mode game, MazeStyle how = MazeStyle::Classic) : mode(game), style(how) {}

    /// Its mazes differ by grade and not by size. No two take the same time, so each has its own
    /// record and par.
    constexpr bool isGraded() const { return style == MazeStyle::Puzzle; }
    /// Its game is one life through several mazes. It has no levels and no par, and a defeat is a
    /// result too.
    constexpr bool isExpedition() const { return style == MazeStyle::Expedition; }
    QString storedName() const
    {
        return modeNames.of(mode) + std::array{"", "/puzzle", "/expedition"}.at(int(style));
    }

    friend constexpr auto operator<=>(Series, Series) = default;

    Mode mode;
    MazeStyle style;
};

inline constexpr Series puzzleSeries(Mode::Explore, MazeStyle::Puzzle);
inline constexpr Series expeditionSeries(Mode::Robots, MazeStyle::Expedition);
/// The series that have levels. A mode offers them in this order.
inline constexpr std::array<Series, 3> seriesWithLevels{puzzleSeries, Mode::Explore, Mode::Robots};

} // namespace raymaze
