#pragma once

namespace raymaze {

/// The tunable numbers of walking. A run stores them, so tuning changes no stored run.
struct WalkTuning {
    /// Returns the numbers for a new game.
    static WalkTuning current();

    double speed = 0; ///< squares a second
    double grip = 0;  ///< the share of the wanted change in velocity that one tick brings

    bool operator==(const WalkTuning&) const = default;
};

} // namespace raymaze
