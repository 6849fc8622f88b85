#pragma once

#include "core/base/Square.h"

namespace raymaze {

struct Maze;
struct Trail;

/// Puts a square that the player stands on onto their map. If it is part of a room, the whole room
/// comes with it. A room is open floor that is at least two squares wide everywhere.
void addToMap(Trail& trail, const Maze& maze, Square square);

} // namespace raymaze
