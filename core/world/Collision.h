#pragma once

#include "core/base/Vec2.h"

namespace raymaze {

struct World;

inline constexpr double doorThickness = 0.1;

/// Where a circle ends up that tries to move by `motion`, sliding along walls and shut doors.
/// However long the motion, it passes through none of them.
Vec2 slide(const World& world, Vec2 from, Vec2 motion, double radius);

} // namespace raymaze
