#pragma once

namespace raymaze {

struct Robot;
struct RobotsState;
struct Scene;

/// Adds what a boss casts about it: the marks of its lanes, its beam, and the lines that lead from
/// a hive to the generators that shield it.
void addBossEffects(Scene& scene, const RobotsState& state, const Robot& boss);

} // namespace raymaze
