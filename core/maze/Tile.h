#pragma once

#include <array>
#include <optional>

namespace raymaze {

/// A key and its doors share a colour, and a shape that goes with it.
enum class KeyColour { Red, Blue, Yellow };

inline constexpr std::array allKeyColours{KeyColour::Red, KeyColour::Blue, KeyColour::Yellow};

/// What stands on a square. The values are the symbols of the maze file.
enum class Tile : char {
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

inline constexpr std::array allTiles{
    Tile::Wall,    Tile::Floor,      Tile::Start,     Tile::Exit,     Tile::RedKey,
    Tile::BlueKey, Tile::YellowKey,  Tile::RedDoor,   Tile::BlueDoor, Tile::YellowDoor,
    Tile::Robot,   Tile::ShieldCell, Tile::EnergyCell};

constexpr Tile keyTile(KeyColour colour)
{
    return Tile(int(Tile::RedKey) + int(colour));
}

constexpr Tile doorTile(KeyColour colour)
{
    return Tile(int(Tile::RedDoor) + int(colour));
}

constexpr std::optional<KeyColour> keyColour(Tile tile)
{
    if (tile < Tile::RedKey || tile > Tile::YellowKey)
        return std::nullopt;
    return KeyColour(int(tile) - int(Tile::RedKey));
}

constexpr std::optional<KeyColour> doorColour(Tile tile)
{
    if (tile < Tile::RedDoor || tile > Tile::YellowDoor)
        return std::nullopt;
    return KeyColour(int(tile) - int(Tile::RedDoor));
}

/// The keys that someone holds.
struct KeyRing {
    static constexpr int combinations = 1 << allKeyColours.size();

    int bits = 0;

    static constexpr KeyRing full() { return {combinations - 1}; }

    constexpr bool has(KeyColour colour) const { return (bits >> int(colour) & 1) != 0; }
    constexpr KeyRing with(KeyColour colour) const { return {bits | 1 << int(colour)}; }

    constexpr bool passes(Tile tile) const
    {
        const auto door = doorColour(tile);
        return door ? has(*door) : tile != Tile::Wall;
    }

    friend constexpr bool operator==(KeyRing, KeyRing) = default;
};

} // namespace raymaze
