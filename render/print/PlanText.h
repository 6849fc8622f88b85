#pragma once

#include "core/maze/Square.h"

#include <QByteArray>

#include <vector>

namespace raymaze {

struct Maze;

// `route` is drawn in, and may be empty.

/// The walls as one shape, and each piece as its symbol in a circle.
QByteArray planAsSvg(const Maze& maze, const std::vector<Square>& route);

/// The maze's rows. Without a route, which is drawn with o, they open again as the same maze.
QByteArray planAsText(const Maze& maze, const std::vector<Square>& route);

} // namespace raymaze
