#pragma once

#include "core/maze/Maze.h"
#include "render/art/Themes.h"

namespace raymaze {

struct Course;

/// A maze may have chosen its own. Each level has the next of its game's themes. Another maze looks
/// like a level of its size.
Theme themeFor(const Maze& maze, std::optional<int> level = {});
Theme themeFor(const Course& course, const Maze& maze);

/// A maze's walls, shut doors and lamps, with nothing standing in it.
Scene emptyScene(const Maze& maze, Theme theme);

/// The maze as it is before play, with all that stands in it, seen from its start.
Scene stillScene(const Maze& maze, Theme theme);

} // namespace raymaze
