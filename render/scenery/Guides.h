#pragma once

#include "render/scene/Scene.h"

// What shows a player the way.

namespace raymaze {

void addGhost(Scene& scene, Vec2 position, double seconds);
/// Dots on the floor through the squares, which fade with `strength`.
void addHintTrail(Scene& scene, const std::vector<Square>& squares, float strength);

} // namespace raymaze
