#pragma once

#include "core/robots/RobotsState.h"

#include <optional>

namespace raymaze {

/// Where a shot ends.
struct ShotPath {
    Vec2 direction; ///< not the aim itself, if aim assist has bent it
    double distance = 0;
    std::optional<std::size_t> robot;
};

/// Finds what each pellet of the weapon in hand would hit first, for the gun and the crosshair
/// alike. `aim` is a unit vector.
std::vector<ShotPath> traceShots(const RobotsState& state, Vec2 from, Vec2 aim);
/// Returns the path of the pellet that would hit the nearest robot, or else that of the middle one.
ShotPath traceShot(const RobotsState& state, Vec2 from, Vec2 aim);

/// Checks whether the shots of a weapon go through a guard's shield.
bool pierces(const RobotsState& state, Weapon weapon);

/// Does nothing unless the player carries the weapon.
void takeInHand(RobotsState& state, Weapon weapon, RobotsEvents& events);
/// Changes the weapon, charges it and fires it along the player's heading, as far as the command
/// asks and time and energy allow.
void useWeapon(RobotsState& state, Command command, RobotsEvents& events);

} // namespace raymaze
