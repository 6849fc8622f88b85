#pragma once

#include "core/maze/SquareKind.h"
#include "render/art/CombatArt.h"

class QColor;
class QPainter;
class QPainterPath;

namespace raymaze {

class Model;
class SpriteImage;
struct Scene;

// The art of keys, cells, the ghost and hints.

/// Renders a model in a halo, with a pale and a dark edge so that it stands out against any wall.
SpriteImage inHalo(const Model& model, const QColor& halo);

QColor keyTint(KeyColour colour);

/// Returns the shape that stands for a key's colour. Its radius is about 1.
QPainterPath keyShape(KeyColour colour);

/// Paints a key lying on its side, between (-1, -1) and (1, 1).
void paintKey(QPainter& painter, KeyColour colour);

// These two sprites are painted in the background, and live as long as the scene.

const SpriteImage* keySprite(KeyColour colour, Scene& scene);
const SpriteImage* cellSprite(Supply supply, Scene& scene);

const SpriteImage& ghostSprite();
/// Returns one dot of a hint's trail.
const SpriteImage& trailSprite();

} // namespace raymaze
