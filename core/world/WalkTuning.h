#pragma once

namespace raymaze {

/// The numbers of walking that may be tuned. A run stores them, so tuning changes no stored run.
struct WalkTuning {
    /// What a new game is played with.
    static WalkTuning current();

    double speed = 0; ///< squares a second
    double grip = 0;  ///< the share of the wanted change in velocity that one tick brings

    bool operator==(const WalkTuning&) const = default;
};

} // namespace raymaze
