#pragma once

#include "core/world/World.h"

namespace raymaze {

struct ExploreEvent {
    enum class Kind { KeyTaken, DoorOpened, DoorNeedsKey };

    Kind kind;
    KeyColour colour;
    Square square;

    bool operator==(const ExploreEvent&) const = default;
};

/// A game of Explore. A key lies on its square until the player has walked there.
struct ExploreState {
    World world;
    KeyRing keys;
    /// The locked door that the player stands at, which has said what it needs.
    std::optional<Square> waitingAt;

    bool operator==(const ExploreState&) const = default;
};

/// Advances by one tick. A game that has ended stays as it is.
std::vector<ExploreEvent> step(ExploreState& state, Command command);

} // namespace raymaze
