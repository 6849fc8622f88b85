#include "core/world/Stepper.h"

#include "core/world/World.h"

namespace raymaze {

namespace {

// Long enough to touch the door.
constexpr int knockingTicks = ticksPerSecond * 3 / 8;
// A step may never arrive, because a robot can stand in the way.
constexpr int ticksBeforeGivingUp = ticksPerSecond;

/// Returns where the player would come to rest without another command. A command moves this point
/// at once, so steering by it cannot overshoot.
Vec2 restingPoint(const World& world)
{
    const double grip = world.tuning.grip;
    return world.player.position + world.player.velocity * ((1 - grip) / grip);
}

} // namespace

Vec2 Stance::place() const
{
    // Further than a bolt is wide, and just short of the wall.
    constexpr double sidestep = 0.49 - Player::radius;
    return square.centre() + (lean ? vectorOf(*lean) * sidestep : Vec2());
}

Stepper::Stepper(const World& world)
    : m_stance{world.playersState().square, nearestDirection(world.player.heading)}
{}

bool Stepper::lean(Direction direction)
{
    if (m_stance.lean == direction)
        return false;
    m_stance.lean = direction;
    m_ticksLeft = ticksBeforeGivingUp;
    return true;
}

bool Stepper::step(const World& world, Direction direction)
{
    const Square next = m_stance.square.next(direction);
    // A step into a secret pushes it open.
    if (world.isWall(next) && !world.isShutThing(next))
        return false;
    m_ticksLeft = ticksBeforeGivingUp;
    m_stance.lean.reset();
    if (world.isShutDoor(next) || !world.mayCross(m_stance.square, direction)) {
        m_door = next;
        m_knockingTicksLeft = knockingTicks;
    } else {
        m_stance.square = next;
    }
    return true;
}

Command Stepper::nextCommand(const World& world)
{
    if (world.hasJust(WorldEvent::Kind::Teleported))
        m_stance.square = world.player.square();
    const double stride = world.tuning.speed / ticksPerSecond;
    const bool isKnocking = m_knockingTicksLeft > 0;
    const Vec2 way = (isKnocking ? m_door.centre() : m_stance.place()) - restingPoint(world);

    if (isKnocking) {
        --m_knockingTicksLeft;
    } else if (length(way) <= stride) {
        m_ticksLeft = 0;
    } else if (m_ticksLeft > 1) {
        --m_ticksLeft;
    } else {
        m_ticksLeft = 0;
        m_stance = {world.playersState().square, m_stance.facing};
    }
    return walkingTowards(way / std::max(length(way), stride), world.player.heading,
                          angleOf(m_stance.facing));
}

} // namespace raymaze
