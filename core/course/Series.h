#pragma once

#include "core/maze/Mode.h"

#include <array>
#include <compare>

namespace raymaze {

/// How a game's mazes are generated.
enum class MazeStyle { Classic, Puzzle };

/// A family of generated mazes, with its own levels, free play and daily maze.
struct Series {
    constexpr Series(Mode game, MazeStyle how = MazeStyle::Classic) : mode(game), style(how) {}

    /// Its mazes differ by grade and not by size. No two take the same time, so each has its own
    /// record and par.
    constexpr bool isGraded() const { return style == MazeStyle::Puzzle; }
    QString storedName() const
    {
        return modeNames.of(mode) + (style == MazeStyle::Puzzle ? "/puzzle" : "");
    }

    friend constexpr auto operator<=>(Series, Series) = default;

    Mode mode;
    MazeStyle style;
};

inline constexpr Series puzzleSeries(Mode::Explore, MazeStyle::Puzzle);
/// A mode offers its series in this order.
inline constexpr std::array<Series, 3> allSeries{puzzleSeries, Mode::Explore, Mode::Robots};

} // namespace raymaze
