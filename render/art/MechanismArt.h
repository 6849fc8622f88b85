#pragma once

#include "core/maze/SquareKind.h"

class QColor;
class QImage;
class QPainterPath;

namespace raymaze {

class SpriteImage;

// Each mechanism has one sign, which it bears in the view, on the map and on the plan. A sign lies
// between (-1, -1) and (1, 1).

QColor teleporterTint(SquareKind teleporter);
QColor gateTint();
/// Of switches and barriers.
QColor switchTint();

/// Its letter, as lines to stroke.
QPainterPath teleporterSign(SquareKind teleporter);
/// Two chevrons, as lines to stroke.
QPainterPath gateSign(Direction direction);
/// A lever, as a shape to fill.
QPainterPath switchSign();

const SpriteImage& teleporterSprite(SquareKind teleporter);
/// The first of four views. Only from behind, where it can be entered, does it show an arrow.
const SpriteImage* gateSprites();
const SpriteImage& leverSprite(Barriers barriers);

/// What a teleporter or a switch stands on.
void addPad(QImage& floor);
void addGateArrows(QImage& floor, Direction direction);
/// The slot into which a barrier goes.
void addBarrierTrack(QImage& floor);
void addBarrierBars(QImage& face);

} // namespace raymaze
