#pragma once

#include "core/maze/Square.h"
#include "core/world/Command.h"

#include <optional>

namespace raymaze {

struct World;

/// Whoever steers a game.
class CommandSource {
public:
    virtual ~CommandSource() = default;

    /// For the next tick.
    virtual Command nextCommand(const World& world) = 0;
    /// Forgets what was asked for, because the game stood still or has put the player elsewhere.
    virtual void reset() {}
    /// The square that a player who moves by steps is on, or is on the way to.
    virtual std::optional<Square> steppedTo() const { return std::nullopt; }

    /// How far the view should be turned from the heading of the last tick, in Angle's units,
    /// when a share of the time to the next has passed.
    virtual double viewLead(double /*shareOfTick*/) { return 0; }
};

} // namespace raymaze
