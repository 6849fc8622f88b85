#pragma once

class QColor;

namespace raymaze {

class SpriteImage;
struct Scene;

QColor portalTint();

/// The exit's whirl, as it looks at a time. The scene keeps it.
const SpriteImage* portalSprite(double seconds, Scene& scene);

} // namespace raymaze
