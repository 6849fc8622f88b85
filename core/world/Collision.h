#pragma once

#include "core/maze/Square.h"

#include <array>
#include <optional>
#include <span>

namespace raymaze {

struct World;

inline constexpr double doorThickness = 0.1;

struct Box {
    bool contains(Vec2 point) const
    {
        return point.x > low.x && point.x < high.x && point.y > low.y && point.y < high.y;
    }

    Vec2 low;
    Vec2 high;
};

/// The wall, shut door or shut barrier on a square.
std::optional<Box> obstacleOn(const World& world, Square square);

/// The walls, shut doors and shut barriers on a square and on the eight around it.
class Surroundings {
public:
    Surroundings(const World& world, Square middle);

    Square middle() const { return m_middle; }
    /// The part of the middle square where a circle certainly touches none of them.
    Box clearPart(double radius) const;

    /// Where a circle whose centre is on the middle square ends up when they push it out.
    Vec2 pushedClear(Vec2 centre, double radius) const
    {
        for (const Box& box : std::span(m_obstacles).first(m_count)) {
            const Vec2 nearest = lowerOf(higherOf(centre, box.low), box.high);
            const Vec2 away = centre - nearest;
            if (dot(away, away) >= radius * radius)
                continue;
            // Against a flat side, that needs no square root.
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

/// Where a circle ends up that tries to move by `motion`, sliding along obstacles. However long the
/// motion, it passes through none of them, and through no gate the wrong way.
Vec2 slide(const World& world, Vec2 from, Vec2 motion, double radius);

} // namespace raymaze
