#pragma once

#include "core/world/World.h"

namespace raymaze {

/// A game of Explore, which has no rules but those of the world.
struct ExploreState {
    World world;

    bool operator==(const ExploreState&) const = default;
};

/// Advances by one tick. A game that has ended stays as it is.
inline void step(ExploreState& state, Command command)
{
    if (state.world.outcome == Outcome::Unfinished)
        walk(state.world, command);
}

} // namespace raymaze
