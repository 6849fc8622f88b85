#include "core/world/ThingRules.h"

#include "core/world/Collision.h"
#include "core/world/World.h"

namespace raymaze {
namespace {

bool isPushedAgainst(const World& world, Square square, Vec2 push)
{
    const Box box = obstacleOn(world, square).value();
    const Vec2 position = world.player.position;
    const Vec2 way = lowerOf(higherOf(position, box.low), box.high) - position;
    return length(way) < Player::radius + 0.01 && dot(normalised(push), normalised(way)) > 0.7;
}

} // namespace

void meetThingsAround(World& world, Square square)
{
    if (world.maze->has(ThingKind::Treasure, square) && world.found.insert(square).second)
        world.events.push_back({WorldEvent::Kind::TreasureTaken, square});
    for (const Direction side : allDirections) {
        if (const Square next = square.next(side); world.isShutThing(next) && world.isWall(next))
            world.events.push_back({WorldEvent::Kind::SecretNear, next});
    }
}

std::optional<Square> pushAgainstThings(World& world, Vec2 push)
{
    const Square here = world.player.square();
    // The panel of a lock stands in the middle of its square, which the player has then entered.
    if (world.isShutThing(here))
        return isPushedAgainst(world, here, push) ? std::optional(here) : std::nullopt;
    for (const Direction side : allDirections) {
        const Square next = here.next(side);
        if (!world.isShutThing(next) || !world.mayCross(here, side) ||
            !isPushedAgainst(world, next, push))
            continue;
        if (!world.isWall(next))
            return next;
        world.doorOpenedAtTick[next] = world.ticks;
        world.found.insert(next);
        world.events.push_back({WorldEvent::Kind::SecretOpened, next});
    }
    return std::nullopt;
}

void openLockInTheWay(World& world)
{
    if (const std::optional<Square> lock = world.lockInTheWay()) {
        world.doorOpenedAtTick[*lock] = world.ticks;
        world.events.push_back({WorldEvent::Kind::LockOpened, *lock});
    }
}

void readFacedText(World& world)
{
    const Square ahead = world.player.square().next(nearestDirection(world.player.heading));
    const Thing* thing = world.maze->contentsOf(ahead).thing;
    if (!thing || !specOf(thing->kind).hasText) {
        world.faced.reset();
    } else if (world.faced != ahead) {
        world.faced = ahead;
        world.events.push_back({WorldEvent::Kind::TextFaced, ahead});
        if (std::ranges::find(world.read, ahead) == world.read.end())
            world.read.push_back(ahead);
    }
}

} // namespace raymaze
