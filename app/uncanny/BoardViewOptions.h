#pragma once

namespace raymaze {

/// How a board is being shown.
struct BoardViewOptions {
    bool isWalking = false;
    bool showsMap = true;
    bool showsNumbers = false;
    /// The keys and buttons write on the map, and do not move the player.
    bool holdsPencil = false;
};

} // namespace raymaze
