#pragma once

class QColor;

namespace raymaze {

class SpriteImage;

QColor portalTint();

/// The exit's whirl, as it looks at a time.
const SpriteImage& portalSprite(double seconds);

} // namespace raymaze
