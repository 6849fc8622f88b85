#pragma once

#include "core/robots/RobotsState.h"

namespace raymaze {

/// How far a boss sees, and how far its charge and its beam reach.
inline constexpr double bossReach = 14;

/// A straight strip of floor along which harm comes.
struct Lane {
    Vec2 from;
    Vec2 direction; ///< a unit vector
    double length = 0;
    double halfWidth = 0;

    Vec2 end() const { return from + direction * length; }
    /// Measures how far a point lies outside the strip. It is negative inside.
    double distanceTo(Vec2 point) const;
    bool touchesPlayerAt(Vec2 place) const { return distanceTo(place) < Player::radius; }
};

/// Returns the lanes of the attack that a boss is warning of, or is making by charge or beam. They
/// are shown on the floor, and the attack keeps to them.
std::vector<Lane> lanesOf(const RobotsState& state, const Robot& boss);

/// Returns for how many ticks of its warning a boss turns after the player. Its aim holds still for
/// the second half, so that a step out of the lanes is enough.
inline int ticksOfAiming(const RobotsState& state, const Robot& boss)
{
    return (state.tuning.warningTicksOf(boss.kind) + 1) / 2;
}

/// Advances a living boss by one tick.
void actAsBoss(RobotsState& state, Robot& boss, RobotsEvents& events);

} // namespace raymaze
