#pragma once

#include "core/course/SavedGame.h"

namespace raymaze {

/// How a board is being shown.
struct BoardViewOptions : BoardView {
    /// The keys and buttons write on the map, and do not move the player.
    bool holdsPencil = false;
};

} // namespace raymaze
