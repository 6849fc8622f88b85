#pragma once

#include "core/world/Command.h"

namespace raymaze {

/// Whoever steers a game.
class CommandSource {
public:
    virtual ~CommandSource() = default;

    /// For the next tick.
    virtual Command nextCommand() = 0;

    /// How far the view should be turned from the heading of the last tick, in Angle's units,
    /// when a share of the time to the next has passed.
    virtual double viewLead(double /*shareOfTick*/) { return 0; }
};

} // namespace raymaze
