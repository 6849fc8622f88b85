#pragma once

#include "core/base/EnumValues.h"
#include "core/maze/Keys.h"

#include <cstdint>
#include <optional>

namespace raymaze {

/// What a square of a maze is.
enum class SquareKind : std::uint8_t {
    Wall,
    Floor,
    Start,
    Exit,
    RedKey,
    BlueKey,
    YellowKey,
    RedDoor,
    BlueDoor,
    YellowDoor,
    Robot,
    ShieldCell,
    EnergyCell,
};

enum class Solidity : std::uint8_t {
    Open,
    Solid,
    Locked, ///< solid to whoever lacks the key of its colour
};

/// The part of a game that a kind of square belongs to. Not every mode has every part.
enum class SquareGroup : std::uint8_t { Layout, KeysAndDoors, Robots, Cells };

/// What the rules know of a kind of square. Its name, its prop, its mark on the map and its key in
/// the editor are each a switch in the layer that they belong to.
struct SquareSpec {
    char symbol = 0; ///< in maze files
    Solidity solidity = Solidity::Open;
    SquareGroup group = SquareGroup::Layout;
    std::optional<KeyColour> key;  ///< that lies there
    std::optional<KeyColour> lock; ///< of a door
};

constexpr SquareSpec describeSquare(SquareKind kind)
{
    using enum Solidity;
    using enum SquareGroup;
    switch (kind) {
    case SquareKind::Wall: return {'#', Solid, Layout};
    case SquareKind::Floor: return {'.', Open, Layout};
    case SquareKind::Start: return {'S', Open, Layout};
    case SquareKind::Exit: return {'E', Open, Layout};
    case SquareKind::RedKey: return {'a', Open, KeysAndDoors, KeyColour::Red};
    case SquareKind::BlueKey: return {'b', Open, KeysAndDoors, KeyColour::Blue};
    case SquareKind::YellowKey: return {'c', Open, KeysAndDoors, KeyColour::Yellow};
    case SquareKind::RedDoor: return {'A', Locked, KeysAndDoors, {}, KeyColour::Red};
    case SquareKind::BlueDoor: return {'B', Locked, KeysAndDoors, {}, KeyColour::Blue};
    case SquareKind::YellowDoor: return {'C', Locked, KeysAndDoors, {}, KeyColour::Yellow};
    case SquareKind::Robot: return {'R', Open, Robots};
    case SquareKind::ShieldCell: return {'+', Open, Cells};
    case SquareKind::EnergyCell: return {'*', Open, Cells};
    }
    return {};
}

constexpr char symbolOf(SquareKind kind)
{
    return describeSquare(kind).symbol;
}

inline constexpr auto allSquareKinds = enumValues<SquareKind, symbolOf>();

/// The switch above as an array, because searches ask it millions of times.
inline constexpr auto squareTable = [] {
    std::array<SquareSpec, allSquareKinds.size()> table;
    for (const SquareKind kind : allSquareKinds)
        table[std::size_t(kind)] = describeSquare(kind);
    return table;
}();

constexpr const SquareSpec& specOf(SquareKind kind)
{
    return squareTable[std::size_t(kind)];
}

constexpr std::optional<KeyColour> keyColour(SquareKind kind)
{
    return specOf(kind).key;
}

constexpr std::optional<KeyColour> doorColour(SquareKind kind)
{
    return specOf(kind).lock;
}

constexpr SquareKind keyOf(KeyColour colour)
{
    return std::array{SquareKind::RedKey, SquareKind::BlueKey, SquareKind::YellowKey}[int(colour)];
}

constexpr SquareKind doorOf(KeyColour colour)
{
    return std::array{SquareKind::RedDoor, SquareKind::BlueDoor,
                      SquareKind::YellowDoor}[int(colour)];
}

constexpr bool canEnter(SquareKind kind, KeyRing keys)
{
    switch (specOf(kind).solidity) {
    case Solidity::Open: return true;
    case Solidity::Solid: return false;
    case Solidity::Locked: return keys.has(*specOf(kind).lock);
    }
    return false;
}

} // namespace raymaze
