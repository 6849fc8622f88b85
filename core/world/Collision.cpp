#include "core/world/Collision.h"

#include "core/world/World.h"

#include <algorithm>

namespace raymaze {
namespace {

/// Stops a step along one axis short of an edge that may not be crossed. A body that has just come
/// over that edge is not pushed on, but cannot get nearer.
double clampedStep(const World& world, Square here, double from, double to, Direction forwards,
                   double radius)
{
    const double low = std::floor(from);
    if (to > from && !world.mayCross(here, forwards))
        return std::min(to, std::max(from, low + 1 - radius));
    if (to < from && !world.mayCross(here, opposite(forwards)))
        return std::max(to, std::min(from, low + radius));
    return to;
}

Vec2 stoppedByMechanisms(const World& world, Vec2 from, Vec2 to, double radius)
{
    from.x = clampedStep(world, Square::at(from), from.x, to.x, Direction::East, radius);
    from.y = clampedStep(world, Square::at(from), from.y, to.y, Direction::South, radius);
    return from;
}

} // namespace

std::optional<Box> obstacleOn(const World& world, Square square)
{
    const SquareKind kind = world.maze->at(square);
    const Vec2 low = square.corner();
    const Box whole{low, low + Vec2{1, 1}};
    if (world.isWall(square) || (isBarrier(kind) && world.isShutBarrier(square)))
        return whole;
    if (!world.isShutDoor(square))
        return std::nullopt;

    constexpr double front = 0.5 - doorThickness / 2;
    constexpr double back = 0.5 + doorThickness / 2;
    switch (doorShape(*world.maze, square)) {
    case DoorShape::EastWestPanel: return Box{low + Vec2{0, front}, low + Vec2{1, back}};
    case DoorShape::NorthSouthPanel: return Box{low + Vec2{front, 0}, low + Vec2{back, 1}};
    case DoorShape::Block: break;
    }
    return whole;
}

Surroundings::Surroundings(const World& world, Square middle) : m_middle(middle)
{
    // Sides before corners, or the seams of a flat wall would catch the circle.
    constexpr std::array<Square, 9> offsets{
        {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

    for (const Square offset : offsets) {
        if (const auto box = obstacleOn(world, {middle.x + offset.x, middle.y + offset.y}))
            m_obstacles[m_count++] = *box;
    }
}

Box Surroundings::clearPart(double radius) const
{
    const Box whole{m_middle.corner(), m_middle.corner() + Vec2{1, 1}};
    // A little more than the radius, to allow for rounding.
    const double margin = radius + 1e-9;
    Box clear = whole;
    for (const Box& box : std::span(m_obstacles).first(m_count)) {
        const bool isInReach =
            box.low.x - margin < clear.high.x && box.high.x + margin > clear.low.x &&
            box.low.y - margin < clear.high.y && box.high.y + margin > clear.low.y;
        if (!isInReach)
            continue;
        if (box.low.y >= whole.high.y)
            clear.high.y = box.low.y - margin;
        else if (box.high.y <= whole.low.y)
            clear.low.y = box.high.y + margin;
        else if (box.low.x >= whole.high.x)
            clear.high.x = box.low.x - margin;
        else if (box.high.x <= whole.low.x)
            clear.low.x = box.high.x + margin;
        else
            return {};
    }
    return clear;
}

Vec2 slide(const World& world, Vec2 from, Vec2 motion, double radius)
{
    // No step is long enough to carry the centre into an obstacle.
    const int steps = int(std::ceil(length(motion) / (radius / 2)));
    for (int step = 0; step < steps; ++step) {
        Vec2 to = from + motion / steps;
        to = Surroundings(world, Square::at(to)).pushedClear(to, radius);
        from = world.hasMechanisms ? stoppedByMechanisms(world, from, to, radius) : to;
    }
    return from;
}

} // namespace raymaze
