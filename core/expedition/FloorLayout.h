#pragma once

#include "core/base/Random.h"
#include "core/base/Square.h"

#include <vector>

namespace raymaze {

/// What waits in a hall off the way to the exit.
enum class Errand { Key, Switch, Generator, Supplies };

/// How the halls of a floor lie, each in a slot of a coarse grid, and which of them are joined.
struct FloorLayout {
    struct Room {
        Square slot;
        /// The room from which it is first entered. For the lobby, it is the one that it leads to.
        int parent = 0;
        std::optional<Errand> errand;
        /// The errand that opens the way into it, if it is shut.
        std::optional<Errand> openedBy;
    };

    /// Lays out the lobby, so many halls on the way to the exit, and one more for each errand. The
    /// halls that are not shut form at least one loop.
    static FloorLayout of(int hallsOnTheWay, const std::vector<Errand>& errands, Random& random);

    /// The lobby comes first, and each room after its parent.
    std::vector<Room> rooms;
    int exitRoom = 0;
    /// Further pairs of neighbours that are joined, with the earlier room first.
    std::vector<std::pair<int, int>> loops;
};

} // namespace raymaze
