#pragma once

#include "core/maze/Keys.h"
#include "render/art/CombatArt.h"

namespace raymaze {

struct Scene;

// Shaded, in a halo. The scene keeps them.

const SpriteImage* keySprite(KeyColour colour, Scene& scene);
const SpriteImage* cellSprite(Supply supply, Scene& scene);

} // namespace raymaze
