#pragma once

#include "core/base/Geometry.h"

#include <cmath>
#include <numbers>

// These use the system's arctangent, and so serve input and display, but never the rules.
namespace raymaze {

/// Returns by how many degrees a way lies to the right of `forward`, from -180 to 180.
inline double degreesRightOf(Vec2 way, Vec2 forward)
{
    return std::atan2(dot(way, rightOf(forward)), dot(way, forward)) * 180 / std::numbers::pi;
}

/// Returns which of `count` equal sectors a way lies in, counted clockwise from the one ahead.
inline int sectorOf(Vec2 way, Vec2 forward, int count)
{
    return int(std::lround((degreesRightOf(way, forward) / 360 + 1) * count) % count);
}

inline Angle headingOf(Vec2 direction)
{
    return Angle::fromDegrees(degreesRightOf(direction, {1, 0}));
}

} // namespace raymaze
