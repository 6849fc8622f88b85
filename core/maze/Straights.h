#pragma once

#include "core/maze/Square.h"

#include <vector>

namespace raymaze {

/// A straight part of a way through a maze.
struct Straight {
    Direction direction;
    int steps = 0;
};

/// A teleport is no step.
inline std::vector<Straight> straightsOf(const std::vector<Square>& way)
{
    std::vector<Straight> straights;
    for (std::size_t index = 1; index < way.size(); ++index) {
        const std::optional<Direction> direction = directionBetween(way[index - 1], way[index]);
        if (!direction)
            continue;
        if (straights.empty() || straights.back().direction != *direction)
            straights.push_back({*direction});
        ++straights.back().steps;
    }
    return straights;
}

} // namespace raymaze
