#pragma once

#include "core/base/Square.h"
#include "core/world/Command.h"

namespace raymaze {

struct World;

/// Walks a player from the middle of one square to the middle of the next, and keeps them there.
/// It does so by ordinary commands at the usual speed, so the rules and the runs know nothing of
/// steps.
class Stepper {
public:
    explicit Stepper(const World& world);

    /// Returns the square where the player stands, or will stand when the step is over.
    Square square() const { return m_square; }
    Direction facing() const { return m_facing; }
    bool isReady() const { return m_ticksLeft == 0; }

    void face(Direction direction) { m_facing = direction; }
    /// Begins a step, or returns false for a wall. At a shut door, a barrier or the wrong side of a
    /// gate, the player bumps into it and comes back.
    bool step(const World& world, Direction direction);

    Command nextCommand(const World& world);

private:
    Square m_square;
    Direction m_facing;
    Square m_door;
    int m_knockingTicksLeft = 0;
    int m_ticksLeft = 0;
};

} // namespace raymaze
