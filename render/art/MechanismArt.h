#pragma once

#include "core/maze/SquareKind.h"

class QColor;
class QImage;
class QPainterPath;

namespace raymaze {

class SpriteImage;
struct Scene;

// The art of the exit's portal and of the mechanisms. Each mechanism has one sign, which it bears
// in the view, on the map and on the plan. A sign lies between (-1, -1) and (1, 1).

QColor portalTint();
QColor teleporterTint(SquareKind teleporter);
QColor gateTint();
/// Returns the colour of both switches and barriers.
QColor switchTint();

/// Returns the teleporter's letter, as lines to stroke.
QPainterPath teleporterSign(SquareKind teleporter);
/// Returns two chevrons, as lines to stroke.
QPainterPath gateSign(Direction direction);
/// Returns a lever, as a shape to fill.
QPainterPath switchSign();

/// Returns the frame of the exit's whirl for a time. It lives as long as the scene.
const SpriteImage* portalSprite(double seconds, Scene& scene);
const SpriteImage& teleporterSprite(SquareKind teleporter);
/// Returns the first of a gate's four views. Only the view from behind, where the gate can be
/// entered, shows an arrow.
const SpriteImage* gateSprites();
const SpriteImage& leverSprite(Barriers barriers);

/// Adds the pad that a teleporter or a switch stands on.
void addPad(QImage& floor);
void addGateArrows(QImage& floor, Direction direction);
/// Adds the slot into which a barrier goes.
void addBarrierTrack(QImage& floor);
void addBarrierBars(QImage& face);

} // namespace raymaze
