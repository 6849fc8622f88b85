#pragma once

#include "core/puzzle/Floorplan.h"

namespace raymaze {

/// Puts a key, a switch or a teleporter into an empty room. There must be one.
void putIntoAnyRoom(Floorplan& plan, Floorplan::Slot item, Random& random);

/// Moves what lies in one room, or changes one way. Returns false if the plan is then against the
/// rules of its form, or as it was.
bool changeAtRandom(Floorplan& plan, Random& random);

} // namespace raymaze
