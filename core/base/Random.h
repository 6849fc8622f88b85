#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace raymaze {

using Seed = std::uint32_t;

/// Each use of a seed has its own stream of numbers, so that one use never shifts another. Levels
/// and stored runs depend on these values.
enum class RandomStream : std::uint32_t {
    Carving = 0,
    ExploreLevels = 1,
    Decoration = 2,
    RobotsLevels = 3,
    RobotPlaces = 4,
    Patrols = 5,
    BotAim = 6,
    Boards = 7,
    Daily = 8,
    LoopsAndRooms = 9,
    Shapes = 10,
    Puzzles = 11,
    Floors = 12,
    Upgrades = 13,
    Encounters = 14,
};

/// SplitMix64: the same numbers on every platform, which the std:: distributions do not give.
class Random {
public:
    constexpr Random(RandomStream stream, Seed seed) : m_state(std::uint64_t(stream) << 32 | seed)
    {}

    constexpr std::uint32_t next()
    {
        m_state += 0x9E3779B97F4A7C15;
        std::uint64_t mixed = (m_state ^ m_state >> 30) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
        return std::uint32_t((mixed ^ mixed >> 31) >> 32);
    }

    /// Draws a number from 0 to count - 1.
    constexpr int below(int count) { return int(next() * std::uint64_t(count) >> 32); }

    /// Draws a number from low up to, but not including, high.
    constexpr double within(double low, double high)
    {
        return low + (high - low) * (next() / 4294967296.0);
    }

    bool operator==(const Random&) const = default;

private:
    std::uint64_t m_state;
};

/// Shuffles by Fisher-Yates, from the last item down.
template <typename Items, typename Generator>
constexpr void shuffle(Items& items, Generator& random)
{
    for (int i = int(std::size(items)) - 1; i > 0; --i)
        std::swap(items[i], items[random.below(i + 1)]);
}

} // namespace raymaze
