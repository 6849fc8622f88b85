#pragma once

#include "core/base/Square.h"
#include "core/world/Command.h"

#include <optional>

namespace raymaze {

struct World;

/// Where a player who moves by steps stands, or will stand when the step is over.
struct Stance {
    Square square;
    Direction facing = Direction::East;
    /// The wall that the player is pressed against, out of the way of bolts.
    std::optional<Direction> lean;

    Vec2 place() const;
    bool operator==(const Stance&) const = default;
};

/// Walks a player from the middle of one square to the middle of the next, and keeps them there.
/// It does so by ordinary commands at the usual speed, so the rules and the runs know nothing of
/// steps.
class Stepper {
public:
    explicit Stepper(const World& world);

    const Stance& stance() const { return m_stance; }
    bool isReady() const { return m_ticksLeft == 0; }

    void face(Direction direction) { m_stance.facing = direction; }
    /// Begins a step, or returns false for a wall. At a shut door, a barrier or the wrong side of a
    /// gate, the player bumps into it and comes back.
    bool step(const World& world, Direction direction);
    /// Begins a sidestep within the square, or returns false if the player is on that side already.
    bool lean(Direction direction);

    Command nextCommand(const World& world);

private:
    Stance m_stance;
    Square m_door;
    int m_knockingTicksLeft = 0;
    int m_ticksLeft = 0;
};

} // namespace raymaze
