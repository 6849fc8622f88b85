#pragma once

#include "core/puzzle/Floorplan.h"

namespace raymaze {

/// Adds one or a few pieces at random, such as a door with its key, and aims at the places of the
/// present route. Returns false if they did not fit, and the plan is then spoilt.
bool addPieces(Floorplan& plan, const std::vector<Square>& routePlaces, int grade, Random& random);

} // namespace raymaze
