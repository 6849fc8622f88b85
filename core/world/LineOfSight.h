#pragma once

#include "core/base/Vec2.h"

#include <limits>

namespace raymaze {

struct World;

/// How far a ray gets before it meets a wall, a shut door or a shut barrier, in lengths of its
/// direction. It looks no further than `limit`, and gives something larger if the way is clear that
/// far.
double distanceToObstacle(const World& world, Vec2 from, Vec2 direction,
                          double limit = std::numeric_limits<double>::max());

inline bool isLineClear(const World& world, Vec2 from, Vec2 to)
{
    return distanceToObstacle(world, from, to - from, 1) > 1;
}

} // namespace raymaze
