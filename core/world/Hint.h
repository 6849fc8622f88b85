#pragma once

#include "core/base/Square.h"

namespace raymaze {

struct World;

/// Returns the first few squares of the shortest way to the exit, from the player's own. The hint
/// ends early at a key, a teleporter, a switch, a seal or the exit, and is empty for a stranded
/// player.
std::vector<Square> hintFor(const World& world);

} // namespace raymaze
