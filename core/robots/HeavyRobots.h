#pragma once

namespace raymaze {

struct RobotsState;

/// Pushes the player and the robots out of turrets and guards, which do not give way to them.
void keepClearOfHeavyRobots(RobotsState& state);

} // namespace raymaze
