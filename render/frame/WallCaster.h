#pragma once

#include "render/scene/Scene.h"

#include <span>

namespace raymaze {

/// Where a ray meets a wall, a door or its frame.
struct WallHit {
    enum class Surface : std::uint8_t { Fog, Wall, Door, Frame };

    double distance = 0; ///< in lengths of the ray
    Vec2 point;
    Square square;
    Direction face = Direction::West;
    float across = 0; ///< from the left edge of the texture, 0 to 1
    MaterialId material = 0;
    Surface surface = Surface::Fog;
    /// Whether the ray went through the opening of a block that is partly open.
    bool hasPassedSlidingBlock = false;

    bool isInPlaneOf(const WallHit& other) const;
};

/// The rays of a picture's columns.
struct RayFan {
    RayFan(const Camera& camera, int width);

    /// Returns the ray of a column. A whole number gives the ray through its middle.
    Vec2 at(double column) const { return first + step * column; }

    Vec2 step;
    Vec2 first;
};

WallHit castRay(const Scene& scene, Vec2 ray);
/// Casts one ray of the fan for each of the hits.
void castRays(const Scene& scene, const RayFan& fan, std::span<WallHit> hits);

} // namespace raymaze
