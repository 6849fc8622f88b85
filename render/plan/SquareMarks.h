#pragma once

#include "core/base/Square.h"
#include "core/maze/Maze.h"
#include "core/maze/SquareKind.h"
#include "render/art/Painting.h"

namespace raymaze {

// Ink and floor contrast by more than 3:1, so a mark with an outline of ink shows on either.
inline constexpr QRgb planInk = signInk;
inline constexpr QRgb planFloor = 0xff62718a;
/// The top of a wall, which has an outline of ink.
inline constexpr QRgb planWall = 0xff283246;

/// Returns a robot's outline from above, between (-1, -1) and (1, 1), with its front at the top.
QPainterPath robotOutline(RobotKind kind);

/// Draws the mark of what a square holds on the map or the plan. The painter is in units of
/// squares.
void drawSquareMark(QPainter& painter, SquareContents contents, Square square);

} // namespace raymaze
