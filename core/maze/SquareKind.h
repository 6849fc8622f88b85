#pragma once

#include "core/base/Enums.h"
#include "core/base/Square.h"
#include "core/maze/RobotKind.h"

#include <array>
#include <cstdint>
#include <optional>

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
    TeleporterX,
    TeleporterY,
    TeleporterZ,
    GateEast,
    GateSouth,
    GateWest,
    GateNorth,
    Switch,
    ShutBarrier,
    OpenBarrier,
    Turret,
    Hunter,
    Guard,
};

inline constexpr std::array allTeleporters{SquareKind::TeleporterX, SquareKind::TeleporterY,
                                           SquareKind::TeleporterZ};

enum class Solidity : std::uint8_t {
    Open,
    Solid,
    Locked,  ///< solid to whoever lacks the key of its colour
    Barrier, ///< solid or not, as the switches have left it
};

/// The part of a game that a kind of square belongs to. Not every mode has every part.
enum class SquareGroup : std::uint8_t { Layout, KeysAndDoors, Robots, Cells, Mechanisms };

/// What the rules know of a kind of square. Its name, its prop, its mark on the map and its key in
/// the editor are each a switch in the layer that they belong to.
struct SquareSpec {
    char symbol = 0; ///< in maze files
    Solidity solidity = Solidity::Open;
    SquareGroup group = SquareGroup::Layout;
    std::optional<KeyColour> key;   ///< the key that lies there
    std::optional<KeyColour> lock;  ///< a door's colour
    std::optional<Direction> gate;  ///< the one way through it
    std::optional<RobotKind> robot; ///< the robot that starts there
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
    case SquareKind::Robot: return {.symbol = 'R', .group = Robots, .robot = RobotKind::Patroller};
    case SquareKind::ShieldCell: return {'+', Open, Cells};
    case SquareKind::EnergyCell: return {'*', Open, Cells};
    case SquareKind::TeleporterX: return {'X', Open, Mechanisms};
    case SquareKind::TeleporterY: return {'Y', Open, Mechanisms};
    case SquareKind::TeleporterZ: return {'Z', Open, Mechanisms};
    case SquareKind::GateEast: return {.symbol = '>', .group = Mechanisms, .gate = Direction::East};
    case SquareKind::GateSouth:
        return {.symbol = 'v', .group = Mechanisms, .gate = Direction::South};
    case SquareKind::GateWest: return {.symbol = '<', .group = Mechanisms, .gate = Direction::West};
    case SquareKind::GateNorth:
        return {.symbol = '^', .group = Mechanisms, .gate = Direction::North};
    case SquareKind::Switch: return {'/', Open, Mechanisms};
    case SquareKind::ShutBarrier: return {'=', Barrier, Mechanisms};
    case SquareKind::OpenBarrier: return {'_', Barrier, Mechanisms};
    case SquareKind::Turret: return {.symbol = 'T', .group = Robots, .robot = RobotKind::Turret};
    case SquareKind::Hunter: return {.symbol = 'H', .group = Robots, .robot = RobotKind::Hunter};
    case SquareKind::Guard: return {.symbol = 'G', .group = Robots, .robot = RobotKind::Guard};
    }
    return {};
}

constexpr char symbolOf(SquareKind kind)
{
    return describeSquare(kind).symbol;
}

inline constexpr auto allSquareKinds = enumValues<SquareKind, symbolOf>();

/// describeSquare() as a table, because searches look kinds up millions of times.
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

constexpr SquareKind gateTowards(Direction direction)
{
    return SquareKind(int(SquareKind::GateEast) + int(direction));
}

constexpr bool isTeleporter(SquareKind kind)
{
    return kind >= allTeleporters.front() && kind <= allTeleporters.back();
}

constexpr bool isBarrier(SquareKind kind)
{
    return specOf(kind).solidity == Solidity::Barrier;
}

/// A switch flips the barriers of its own channel.
enum class Channel : std::uint8_t { First, Second, Third, Fourth };
inline constexpr auto allChannels = firstEnumValues<Channel, 4>();

/// How the barriers of each channel stand.
struct Barriers {
    static constexpr int combinations = 1 << allChannels.size();

    /// A bit for each channel that is not as it was drawn.
    std::uint8_t bits = 0;

    /// All barriers are open for good, for a search that asks what else is in the way.
    static constexpr Barriers ignored() { return {combinations}; }
    constexpr bool isFlipped(Channel channel) const { return (bits >> int(channel) & 1) != 0; }
    constexpr Barriers flipped(Channel channel) const
    {
        return *this == ignored() ? *this : Barriers{std::uint8_t(bits ^ 1 << int(channel))};
    }
    constexpr bool isOpen(SquareKind barrier, Channel channel) const
    {
        return *this == ignored() || (barrier == SquareKind::ShutBarrier) == isFlipped(channel);
    }
    friend constexpr bool operator==(Barriers, Barriers) = default;
};

constexpr bool hasChannel(SquareKind kind)
{
    return kind == SquareKind::Switch || isBarrier(kind);
}

/// Checks whether a square is a door whose key is not held.
constexpr bool isLockedAgainst(SquareKind kind, KeyRing keys)
{
    return specOf(kind).lock && !keys.has(*specOf(kind).lock);
}

/// Checks that a step from one square onto the next goes the way of any gate on either.
constexpr bool gatesAllow(SquareKind from, SquareKind onto, Direction direction)
{
    return specOf(from).gate.value_or(direction) == direction &&
           specOf(onto).gate.value_or(direction) == direction;
}

} // namespace raymaze
