#pragma once

#include "core/maze/Prop.h"
#include "core/maze/Theme.h"

class QColor;
class QImage;

namespace raymaze {

class SpriteImage;
struct Scene;

// The art of the things in a maze. The sprites suit the scene's theme, are painted in the
// background, and live as long as the scene.

const SpriteImage* propSprite(Prop prop, Scene& scene);
const SpriteImage* treasureSprite(Scene& scene);

inline constexpr int gateSides = 8;
/// Returns the first of a gate's views.
const SpriteImage* gateSprites(Scene& scene);

void addPlaque(QImage& wall, Theme theme);
/// Hangs a picture of any shape in a frame.
void addFramedPicture(QImage& wall, const QImage& picture, Theme theme);
/// Adds the tell of a secret: a crack, and the seam of a hidden door.
void addCrack(QImage& wall);
/// Adds a small board of tiles, by which a lock is known.
void addLockFace(QImage& door);
QColor lockTint();

} // namespace raymaze
