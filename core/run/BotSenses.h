#pragma once

#include "core/robots/Bosses.h"

namespace raymaze {

/// What the bot notices of a fight at one tick.
struct Observation {
    struct Enemy {
        Vec2 position;
        RobotKind kind = RobotKind::Patroller;
        int hitsLeft = 0;
        bool isWarning = false;
        /// Shots that do not pierce would glance off, and so would those that do.
        bool isArmoured = false;
        bool isProof = false;
    };

    /// It sees what is in front of it and in a clear line, and hears the warnings from any side.
    static Observation of(const RobotsState& state);

    /// The robot in view that it should deal with first.
    std::optional<Enemy> inView;
    /// The nearest robot with a clear line, in view or not: the HUD points there after a hit.
    std::optional<Enemy> nearest;
    bool hearsWarning = false;
    /// The paths of the bolts in view, and the lanes of bosses.
    std::vector<Lane> threats;
    std::optional<Square> shieldCell;
    int shield = RobotsState::fullCharge;
};

} // namespace raymaze
