#pragma once

#include "core/maze/Maze.h"
#include "render/art/Themes.h"

#include <functional>

namespace raymaze {

struct Course;

/// Returns the maze's own theme, if it has chosen one. Otherwise the levels take their game's
/// themes in turn, and any other maze looks like a level of its size.
Theme themeFor(const Maze& maze, std::optional<int> level = {});
Theme themeFor(const Course& course, const Maze& maze);

/// Says whether the picture in a file may be shown sharp. Without one, none may.
using PictureFilter = std::function<bool(const QByteArray& file)>;

/// Builds a maze's walls, shut doors and lamps, with nothing standing in it.
Scene emptyScene(const Maze& maze, Theme theme, const PictureFilter& isSharp = {});

/// Builds the maze as it is before play, with all that stands in it, seen from its start.
Scene stillScene(const Maze& maze, Theme theme, const PictureFilter& isSharp = {});

} // namespace raymaze
