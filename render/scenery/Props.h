#pragma once

#include "core/maze/Maze.h"
#include "core/world/Command.h"
#include "render/scene/Scene.h"

namespace raymaze {

/// The instant that a frame shows: somewhere between the last tick and the one before.
struct FrameTime {
    double tick = 0;
    double shareOfTick = 1;
    bool reducesMotion = false;

    double seconds() const { return tick / ticksPerSecond; }
    /// Returns the time for animations that are only decoration. Reduced motion holds it still.
    double animationSeconds() const { return reducesMotion ? 0 : seconds(); }
};

/// Adds the sprite and the light of what stands on a square, if anything.
/// It is animated by `seconds`: hold that still for reduced motion.
void addContents(Scene& scene, SquareContents contents, Square square, double seconds,
                 Barriers barriers = {});

} // namespace raymaze
