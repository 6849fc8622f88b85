#pragma once

#include <cstdint>

namespace raymaze {

inline constexpr int ticksPerSecond = 120;

/// What the clock shows.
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

    bool operator==(const Command&) const = default;
};

} // namespace raymaze
