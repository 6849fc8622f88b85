#pragma once

#include "core/maze/Generator.h"

namespace raymaze {

/// All that an author can ask of the generator.
struct MazeRecipe {
    /// Nothing, if the maze has no room for the doors or the rooms. It may have fewer robots.
    std::optional<Maze> generate() const;

    Mode mode = Mode::Explore;
    Layout layout;
    int doors = 0;
    int robots = 0;
};

} // namespace raymaze
