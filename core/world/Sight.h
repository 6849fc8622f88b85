#pragma once

#include "core/base/Geometry.h"
#include "core/base/Grid.h"
#include "core/maze/SquareKind.h"

#include <limits>
#include <optional>

namespace raymaze {

struct World;

/// Measures how far a ray gets before it meets a wall, a shut door or a shut barrier, in lengths of
/// its direction. If the way is clear up to `limit`, it returns something larger than that.
double distanceToObstacle(const World& world, Vec2 from, Vec2 direction,
                          double limit = std::numeric_limits<double>::max());

inline bool isLineClear(const World& world, Vec2 from, Vec2 to)
{
    return distanceToObstacle(world, from, to - from, 1) > 1;
}

/// Checks whether nothing stands between two places. The second may be inside a door or a wall.
inline bool isInSight(const World& world, Vec2 from, Vec2 to)
{
    constexpr double depthOfAnObstacle = 0.75;
    const double distance = length(to - from);
    return distance <= depthOfAnObstacle ||
           isLineClear(world, from, between(from, to, 1 - depthOfAnObstacle / distance));
}

/// The squares, open or not, that a player has had in sight. Sight goes all round, and ends at
/// walls, shut doors and shut barriers.
class SeenSquares {
public:
    /// How many squares the player can see. No robot sees further.
    static constexpr double range = 14;

    /// Adds what can be seen from each new place on the world's trail. It starts afresh if the
    /// world has gone back in time.
    void follow(const World& world);

    const Grid<bool>& grid() const { return m_isSeen; }

private:
    void lookRound(const World& world, Vec2 from);

    Grid<bool> m_isSeen;
    std::size_t m_placesLookedFrom = 0;
    std::size_t m_doorsOpen = 0;
    Barriers m_barriers;
};

} // namespace raymaze
