#pragma once

#include "core/maze/Keys.h"
#include "render/art/CombatArt.h"

namespace raymaze {

// Shaded, in a halo.

const SpriteImage& keySprite(KeyColour colour);
const SpriteImage& cellSprite(Supply supply);

} // namespace raymaze
