#pragma once

class QPainter;

namespace raymaze {

class RobotsPlay;
struct Camera;
struct FrameTime;

/// Draws the robots and bolts that are in the player's sight, the player's aim, and where hits came
/// from. The painter is in units of squares.
void drawFightFromAbove(QPainter& painter, const RobotsPlay& game, const Camera& camera,
                        const FrameTime& moment);

} // namespace raymaze
