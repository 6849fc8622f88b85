#pragma once

#include "core/maze/Maze.h"

namespace raymaze {

enum class Tool { Pencil, Corridor, Line, Rectangle, Fill, Select, Camera };

/// The middle lines of the maze across which drawing is repeated.
struct Mirrors {
    bool leftToRight = false;
    bool topToBottom = false;
};

/// What a drawing tool does between two squares.
struct Stroke {
    Tool tool = Tool::Pencil;
    SquareKind kind = SquareKind::Wall;
    Square from;
    Square to;
};

/// With its mirror images. The start and the exit have none.
void draw(Maze& maze, const Stroke& stroke, Mirrors mirrors);

/// The cell that a pointer on a square means. On a wall between two, it stays with `before`.
Square cellNear(const Maze& maze, Square square, Square before);

} // namespace raymaze
