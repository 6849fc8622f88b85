#pragma once

namespace raymaze {

class SpriteImage;

const SpriteImage& ghostSprite();
/// One dot of a hint.
const SpriteImage& trailSprite();

} // namespace raymaze
