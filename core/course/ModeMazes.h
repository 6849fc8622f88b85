#pragma once

#include "core/base/Daily.h"
#include "core/base/Random.h"
#include "core/course/Series.h"
#include "core/maze/Generator.h"
#include "core/maze/Maze.h"
#include "core/robots/RobotsTuning.h"

#include <span>

namespace raymaze {

/// The generators of a series. A size is the cells a side or, in a graded series, the grade. A mode
/// without difficulties ignores that argument. An expedition's size is its floors, of which these
/// give the first.
struct ModeMazes {
    int (*levelSize)(int level);
    Maze (*level)(int level, Difficulty difficulty);
    /// The sizes that the game offers, and keeps records for.
    std::span<const int> freePlaySizes;
    Maze (*freePlay)(int size, Seed seed, Difficulty difficulty);
    int (*dailySize)(Daily day);
    Maze (*daily)(int size, Seed seed, Difficulty difficulty);
};

ModeMazes mazesOf(Series series);

/// All that an author can ask of the generator.
struct MazeRecipe {
    /// Returns nothing if the doors or the rooms do not fit, or the shape is too small. There may
    /// be fewer robots than asked.
    std::optional<Maze> generate() const;

    Mode mode = Mode::Explore;
    Layout layout;
    int doors = 0;
    int robots = 0;
    /// Above 0, it gives a puzzle maze of this grade, and of the rest only the seed counts.
    int puzzleGrade = 0;
};

} // namespace raymaze
