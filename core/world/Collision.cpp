#include "core/world/Collision.h"

#include "core/world/World.h"

#include <algorithm>

namespace raymaze {
namespace {

struct Box {
    Vec2 low;
    Vec2 high;
};

std::optional<Box> obstacleOn(const World& world, Square square)
{
    const SquareKind kind = world.maze->at(square);
    const Vec2 low = square.corner();
    const Box whole{low, low + Vec2{1, 1}};
    if (specOf(kind).solidity == Solidity::Solid)
        return whole;
    if (!doorColour(kind) || world.doorOpenedAtTick.contains(square))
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

Vec2 pushedOutOf(const Box& box, Vec2 centre, double radius)
{
    const Vec2 nearest = lowerOf(higherOf(centre, box.low), box.high);
    const Vec2 away = centre - nearest;
    return dot(away, away) < radius * radius ? nearest + normalised(away) * radius : centre;
}

Vec2 pushedClear(const World& world, Vec2 centre, double radius)
{
    // Sides before corners, or the seams of a flat wall would catch the circle.
    constexpr std::array<Square, 9> offsets{
        {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
    const Square here = Square::at(centre);
    for (const Square offset : offsets) {
        if (const auto box = obstacleOn(world, {here.x + offset.x, here.y + offset.y}))
            centre = pushedOutOf(*box, centre, radius);
    }
    return centre;
}

} // namespace

Vec2 slide(const World& world, Vec2 from, Vec2 motion, double radius)
{
    // No step is long enough to carry the centre into an obstacle.
    const int steps = int(std::ceil(length(motion) / (radius / 2)));
    for (int step = 0; step < steps; ++step)
        from = pushedClear(world, from + motion / steps, radius);
    return from;
}

} // namespace raymaze
