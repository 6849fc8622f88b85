#pragma once

#include <array>
#include <cstdint>

namespace raymaze {

/// A key and its doors share a colour, and a shape that goes with it.
enum class KeyColour { Red, Blue, Yellow };
inline constexpr std::array allKeyColours{KeyColour::Red, KeyColour::Blue, KeyColour::Yellow};

/// The keys that someone holds.
struct KeyRing {
    static constexpr int combinations = 1 << allKeyColours.size();

    std::uint8_t bits = 0;

    static constexpr KeyRing full() { return {combinations - 1}; }
    constexpr bool has(KeyColour colour) const { return (bits >> int(colour) & 1) != 0; }
    constexpr KeyRing with(KeyColour colour) const
    {
        return {std::uint8_t(bits | 1 << int(colour))};
    }
    constexpr KeyRing without(KeyColour colour) const
    {
        return {std::uint8_t(bits & ~(1 << int(colour)))};
    }

    friend constexpr bool operator==(KeyRing, KeyRing) = default;
};

} // namespace raymaze
