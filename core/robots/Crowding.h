#pragma once

namespace raymaze {

struct RobotsState;

/// Pushes robots that overlap each other or the player apart, and never into a wall.
/// The cost grows with the number of robots, not with its square.
void separateBodies(RobotsState& state);

/// Pushes the player and the robots out of the heavy ones, which do not give way to them.
void keepClearOfHeavyRobots(RobotsState& state);

} // namespace raymaze
