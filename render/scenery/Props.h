#pragma once

#include "core/maze/Maze.h"
#include "core/maze/SquareKind.h"
#include "render/scene/Scene.h"

namespace raymaze {

/// Those that are neither wall nor bare floor, so that a frame need not visit every square.
std::vector<Square> squaresWithProps(const Maze& maze);

/// Adds the sprite and the light of what stands on a square, if anything.
/// It is animated by `seconds`: hold that still for reduced motion.
void addProp(Scene& scene, SquareKind kind, Square square, double seconds);

} // namespace raymaze
