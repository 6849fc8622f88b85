#pragma once

#include "core/maze/SquareKind.h"

class QColor;
class QImage;

// Details that are added to a plain texture. Each function paints onto the image that it is given.
namespace raymaze {

/// Darkens a wall where it meets the floor, and the ceiling if there is one.
void addWallShadow(QImage& wall, bool hasCeiling = true);
/// Adds a band of meander pattern along a wall.
void addFrieze(QImage& wall, const QColor& colour);
/// Adds strips of light, a rail and hatches to a steel wall.
void addStationTrim(QImage& wall, const QColor& colour);

void addBanner(QImage& wall, const QColor& colour);
void addMedallion(QImage& wall, const QColor& colour);
void addVent(QImage& wall, const QColor& colour);

void addScreen(QImage& wall, const QColor& colour);
/// Hangs a framed picture on a wall.
void addPainting(QImage& wall, const QImage& picture);

/// Adds the post that a door slides into.
void addDoorFrame(QImage& wall);
/// Adds a dark edge and a bright one, so that the door stands out against any wall.
void addDoorEdge(QImage& door);
void addDoorEmblem(QImage& door, KeyColour colour);

void addLamp(QImage& ceiling, const QColor& colour);
/// Adds the ring that the portal stands in.
void addExitRing(QImage& floor);

} // namespace raymaze
