#pragma once

namespace raymaze {

/// How far a maze or a board has come.
enum class Phase {
    Ready,
    Playing,
    Paused,
    Ending, ///< a maze is over, and the view fades while the player lets go of the keys
    Finished,
};

} // namespace raymaze
