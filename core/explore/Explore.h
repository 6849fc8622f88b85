#pragma once

#include "core/maze/Generator.h"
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

inline constexpr std::array exploreFreePlaySizes{8, 12, 18, 26};

int exploreLevelCells(int level);

/// Generates a level's maze, which must stay the same in every release. Levels count from 1.
Maze exploreLevel(int level);

/// Generates a maze with doors and keys. If the doors or the rooms do not fit, it tries further
/// seeds, and in the end gives up.
std::optional<Maze> generateExploreMaze(Layout layout, int doors);

} // namespace raymaze
