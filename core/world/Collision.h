#pragma once

#include "core/base/Square.h"

#include <array>
#include <optional>
#include <span>

namespace raymaze {

struct World;

inline constexpr double doorThickness = 0.1;

/// An axis-aligned rectangle on the floor.
struct Box {
    bool contains(Vec2 point) const
    {
        return point.x > low.x && point.x < high.x && point.y > low.y && point.y < high.y;
    }

    Vec2 low;
    Vec2 high;
};

/// Returns the box of the wall, shut door or shut barrier on a square, if there is one.
std::optional<Box> obstacleOn(const World& world, Square square);

/// The walls, shut doors and shut barriers on a square and on the eight around it.
class Surroundings {
public:
    Surroundings(const World& world, Square middle);

    Square middle() const { return m_middle; }
    /// Returns a part of the middle square where a circle certainly touches no obstacle.
    Box clearPart(double radius) const;

    /// Pushes a circle out of the obstacles. Its centre must be on the middle square.
    Vec2 pushedClear(Vec2 centre, double radius) const
    {
        for (const Box& box : std::span(m_obstacles).first(m_count)) {
            const Vec2 nearest = lowerOf(higherOf(centre, box.low), box.high);
            const Vec2 away = centre - nearest;
            if (dot(away, away) >= radius * radius)
                continue;
            // A push from a flat side needs no square root.
            const bool isFlat = (away.x == 0) != (away.y == 0);
            centre = nearest + (isFlat ? signsOf(away) : normalised(away)) * radius;
        }
        return centre;
    }

private:
    static Vec2 signsOf(Vec2 v)
    {
        return {double(int(v.x > 0) - int(v.x < 0)), double(int(v.y > 0) - int(v.y < 0))};
    }

    Square m_middle;
    std::size_t m_count = 0;
    std::array<Box, 9> m_obstacles;
};

/// Moves a circle by `motion`, sliding along obstacles, and returns where it ends up. However long
/// the motion, it passes through no obstacle, and through no gate the wrong way.
Vec2 slide(const World& world, Vec2 from, Vec2 motion, double radius);

} // namespace raymaze
