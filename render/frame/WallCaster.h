#pragma once

#include "render/scene/Scene.h"

namespace raymaze {

/// Where a ray meets a wall or a door.
struct WallHit {
    double distance = 0; ///< in lengths of the ray
    Vec2 point;
    Direction face = Direction::West;
    double across = 0; ///< from the left edge of the texture, 0 to 1
    MaterialId material = 0;
    bool isPanel = false;
};

WallHit castRay(const Scene& scene, Vec2 ray);

} // namespace raymaze
