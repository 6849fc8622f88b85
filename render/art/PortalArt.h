#pragma once

class QColor;

namespace raymaze {

class SpriteImage;
struct Scene;

QColor portalTint();

/// Returns the frame of the exit's whirl for a time. It lives as long as the scene.
const SpriteImage* portalSprite(double seconds, Scene& scene);

} // namespace raymaze
