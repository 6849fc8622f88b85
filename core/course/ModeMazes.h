#pragma once

#include "core/base/Random.h"
#include "core/maze/Generator.h"
#include "core/maze/Maze.h"
#include "core/robots/RobotsTuning.h"

#include <span>

namespace raymaze {

/// The generators of a mode's mazes. A mode without difficulties ignores that argument.
struct ModeMazes {
    int (*levelCells)(int level);
    Maze (*level)(int level, Difficulty difficulty);
    /// The sizes that the game offers, and keeps records for.
    std::span<const int> freePlaySizes;
    Maze (*freePlay)(int cellsASide, Seed seed, Difficulty difficulty);
    int dailyCells;
    Maze (*daily)(int cellsASide, Seed seed, Difficulty difficulty);
};

ModeMazes mazesOf(Mode mode);

/// All that an author can ask of the generator.
struct MazeRecipe {
    /// Returns nothing if the doors or the rooms do not fit, or the shape is too small. There may
    /// be fewer robots than asked.
    std::optional<Maze> generate() const;

    Mode mode = Mode::Explore;
    Layout layout;
    int doors = 0;
    int robots = 0;
};

} // namespace raymaze
