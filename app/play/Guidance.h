#pragma once

#include "core/maze/Square.h"

#include <optional>
#include <vector>

namespace raymaze {

/// What shows a player the way, beside the game itself.
struct Guidance {
    std::vector<Square> hint;
    float hintStrength = 0; ///< fades from 1
    std::optional<Vec2> ghost;
};

} // namespace raymaze
