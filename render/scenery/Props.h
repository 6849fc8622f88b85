#pragma once

#include "core/maze/Maze.h"
#include "core/maze/SquareKind.h"
#include "render/scene/Scene.h"

namespace raymaze {

/// Adds the sprite and the light of what stands on a square, if anything.
/// It is animated by `seconds`: hold that still for reduced motion.
void addProp(Scene& scene, SquareKind kind, Square square, double seconds,
             Barriers barriers = Barriers::AsDrawn);

} // namespace raymaze
