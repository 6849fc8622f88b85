#pragma once

#include "core/maze/Maze.h"
#include "render/art/Themes.h"

namespace raymaze {

struct Course;

/// Returns the maze's own theme, if it has chosen one. Otherwise the levels take their game's
/// themes in turn, and any other maze looks like a level of its size.
Theme themeFor(const Maze& maze, std::optional<int> level = {});
Theme themeFor(const Course& course, const Maze& maze);

/// Builds a maze's walls, shut doors and lamps, with nothing standing in it.
Scene emptyScene(const Maze& maze, Theme theme);

/// Builds the maze as it is before play, with all that stands in it, seen from its start.
Scene stillScene(const Maze& maze, Theme theme);

} // namespace raymaze
