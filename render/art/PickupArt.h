#pragma once

#include "core/maze/SquareKind.h"
#include "render/art/CombatArt.h"

class QColor;
class QPainter;
class QPainterPath;

namespace raymaze {

class SpriteImage;
struct Scene;

QColor keyTint(KeyColour colour);

/// The shape that stands for the colour, inside the circle of radius 1.
QPainterPath keyShape(KeyColour colour);

/// A key lying on its side, between (-1, -1) and (1, 1).
void paintKey(QPainter& painter, KeyColour colour);

// Shaded, in a halo. The scene keeps them.

const SpriteImage* keySprite(KeyColour colour, Scene& scene);
const SpriteImage* cellSprite(Supply supply, Scene& scene);

const SpriteImage& ghostSprite();
/// One dot of a hint.
const SpriteImage& trailSprite();

} // namespace raymaze
