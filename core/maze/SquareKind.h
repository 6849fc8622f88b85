#pragma once

#include <array>
#include <optional>

namespace raymaze {

/// A key and its doors share a colour, and a shape that goes with it.
enum class KeyColour { Red, Blue, Yellow };

inline constexpr std::array allKeyColours{KeyColour::Red, KeyColour::Blue, KeyColour::Yellow};

/// What stands on a square. The values are the symbols of the maze file.
enum class SquareKind : char {
    Wall = '#',
    Floor = '.',
    Start = 'S',
    Exit = 'E',
    RedKey = 'a',
    BlueKey = 'b',
    YellowKey = 'c',
    RedDoor = 'A',
    BlueDoor = 'B',
    YellowDoor = 'C',
    Robot = 'R',
    ShieldCell = '+',
    EnergyCell = '*',
};

inline constexpr std::array allSquareKinds{
    SquareKind::Wall,      SquareKind::Floor,      SquareKind::Start,     SquareKind::Exit,
    SquareKind::RedKey,    SquareKind::BlueKey,    SquareKind::YellowKey, SquareKind::RedDoor,
    SquareKind::BlueDoor,  SquareKind::YellowDoor, SquareKind::Robot,     SquareKind::ShieldCell,
    SquareKind::EnergyCell};

constexpr SquareKind keyOf(KeyColour colour)
{
    return SquareKind(int(SquareKind::RedKey) + int(colour));
}

constexpr SquareKind doorOf(KeyColour colour)
{
    return SquareKind(int(SquareKind::RedDoor) + int(colour));
}

constexpr std::optional<KeyColour> keyColour(SquareKind kind)
{
    if (kind < SquareKind::RedKey || kind > SquareKind::YellowKey)
        return std::nullopt;
    return KeyColour(int(kind) - int(SquareKind::RedKey));
}

constexpr std::optional<KeyColour> doorColour(SquareKind kind)
{
    if (kind < SquareKind::RedDoor || kind > SquareKind::YellowDoor)
        return std::nullopt;
    return KeyColour(int(kind) - int(SquareKind::RedDoor));
}

/// The keys that someone holds.
struct KeyRing {
    static constexpr int combinations = 1 << allKeyColours.size();

    int bits = 0;

    static constexpr KeyRing full() { return {combinations - 1}; }

    constexpr bool has(KeyColour colour) const { return (bits >> int(colour) & 1) != 0; }
    constexpr KeyRing with(KeyColour colour) const { return {bits | 1 << int(colour)}; }

    constexpr bool passes(SquareKind kind) const
    {
        const auto door = doorColour(kind);
        return door ? has(*door) : kind != SquareKind::Wall;
    }

    friend constexpr bool operator==(KeyRing, KeyRing) = default;
};

} // namespace raymaze
