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
/// Returns the colour of the switches and barriers of a channel.
QColor channelTint(Channel channel);

/// Returns the teleporter's letter, as lines to stroke.
QPainterPath teleporterSign(SquareKind teleporter);
/// Returns two chevrons, as lines to stroke.
QPainterPath gateSign(Direction direction);
/// Returns a lever, as a shape to fill.
QPainterPath switchSign();
/// Returns the shape that stands for a channel, to fill.
QPainterPath channelShape(Channel channel);

/// Returns the frame of the exit's whirl for a time. It lives as long as the scene.
const SpriteImage* portalSprite(double seconds, Scene& scene);
const SpriteImage& teleporterSprite(SquareKind teleporter);
const SpriteImage* leverSprite(Channel channel, bool isFlipped, Scene& scene);

/// Adds the pad that a teleporter or a switch stands on.
void addPad(QImage& floor);
void addGateArrows(QImage& floor, Direction direction);
/// Adds the slot into which a barrier goes.
void addBarrierTrack(QImage& floor, Channel channel);
void addBarrierBars(QImage& face, Channel channel);

} // namespace raymaze
