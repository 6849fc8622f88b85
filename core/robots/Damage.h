#pragma once

#include "core/robots/RobotsState.h"

namespace raymaze {

/// Checks whether a shot glances off: from the front of a guard that is not warning, unless the
/// shot pierces, and from a boss whose armour is up.
bool isArmouredAgainst(const Robot& robot, Vec2 shotDirection, bool pierces = false);

/// Takes hits off a living robot, with all that follows from its fall.
void hurtRobot(RobotsState& state, Robot& robot, int hits, RobotsEvents& events);

/// Takes one hit off the shield. `from` is a unit vector that points to where the hit came from.
void hurtPlayer(RobotsState& state, Vec2 from, RobotKind attacker, RobotsEvents& events);

inline constexpr int bossPhases = 3;
/// Returns a boss's phase, from 0. Each takes the same share of its hits.
inline int phaseOf(const Robot& boss, const RobotsTuning& tuning)
{
    return std::min(boss.hitsTaken * bossPhases / tuning.toughnessOf(boss.kind), bossPhases - 1);
}

} // namespace raymaze
