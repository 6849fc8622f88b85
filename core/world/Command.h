#pragma once

#include "core/base/Geometry.h"

#include <cstdint>

namespace raymaze {

inline constexpr int ticksPerSecond = 120;

/// Converts ticks to the hundredths of a second that the clock shows.
constexpr std::int64_t hundredthsIn(int ticks)
{
    return std::int64_t(ticks) * 100 / ticksPerSecond;
}

/// What the player asks for during one tick, whatever the device.
struct Command {
    static constexpr int fullSpeed = 100;
    static constexpr int maxTurn = 18'000;

    std::int8_t forward = 0; ///< -fullSpeed to fullSpeed
    std::int8_t right = 0;   ///< -fullSpeed to fullSpeed
    std::int16_t turn = 0;   ///< in Angle's units, to the right
    bool fire = false;
    /// The player has solved the board of the lock that they were pushing against.
    bool unlock = false;
    bool dash = false;
    /// The Weapon to take in hand, counted from 1. With 0 it stays the same.
    std::uint8_t weapon = 0;
    /// Which of the upgrades on offer to take, counted from 1. With 0 none is.
    std::uint8_t upgrade = 0;

    bool operator==(const Command&) const = default;
};

/// Makes the command that turns to a new heading and walks in a direction on the map. `push` is
/// that direction, and is at most 1 long.
inline Command walkingTowards(Vec2 push, Angle heading, Angle newHeading)
{
    const auto speedAlong = [push](Vec2 axis) {
        return std::int8_t(std::lround(Command::fullSpeed * dot(push, axis)));
    };
    const int turn =
        newHeading.turned(Command::maxTurn - heading.units()).units() - Command::maxTurn;
    return {.forward = speedAlong(newHeading.direction()),
            .right = speedAlong(rightOf(newHeading.direction())),
            .turn = std::int16_t(turn)};
}

} // namespace raymaze
