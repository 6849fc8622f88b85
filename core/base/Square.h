#pragma once

#include "core/base/Geometry.h"

#include <algorithm>
#include <array>
#include <compare>
#include <optional>
#include <vector>

namespace raymaze {

/// Clockwise from east, like Angle.
enum class Direction { East, South, West, North };

inline constexpr std::array allDirections{Direction::East, Direction::South, Direction::West,
                                          Direction::North};

/// Turns to the right, or to the left for negative quarters.
constexpr Direction turned(Direction direction, int quarters)
{
    return Direction(((int(direction) + quarters) % 4 + 4) % 4);
}

constexpr Direction opposite(Direction direction)
{
    return turned(direction, 2);
}

constexpr bool isEastOrWest(Direction direction)
{
    return direction == Direction::East || direction == Direction::West;
}

constexpr Angle angleOf(Direction direction)
{
    return Angle().turned(int(direction) * 90 * Angle::unitsPerDegree);
}

constexpr Direction nearestDirection(Angle angle)
{
    constexpr int quarter = Angle::fullTurn / 4;
    return Direction(angle.turned(quarter / 2).units() / quarter);
}

/// One unit of the grid that is played on: wall or open.
struct Square {
    int x = 0;
    int y = 0;

    static Square at(Vec2 point) { return {int(std::floor(point.x)), int(std::floor(point.y))}; }

    constexpr Vec2 corner() const { return {double(x), double(y)}; }
    constexpr Vec2 centre() const { return {x + 0.5, y + 0.5}; }

    constexpr Square next(Direction direction) const
    {
        constexpr std::array eastward{1, 0, -1, 0};
        constexpr std::array southward{0, 1, 0, -1};
        return {x + eastward[int(direction)], y + southward[int(direction)]};
    }

    friend constexpr auto operator<=>(Square, Square) = default;
};

/// Returns the unit vector.
constexpr Vec2 vectorOf(Direction direction)
{
    return Square{}.next(direction).corner();
}

constexpr int manhattanDistance(Square from, Square to)
{
    return std::max(from.x - to.x, to.x - from.x) + std::max(from.y - to.y, to.y - from.y);
}

/// Returns the direction to a neighbour, or nothing if the squares are not neighbours.
constexpr std::optional<Direction> directionBetween(Square from, Square to)
{
    for (const Direction direction : allDirections) {
        if (from.next(direction) == to)
            return direction;
    }
    return std::nullopt;
}

/// The generators work on cells: the squares with two odd coordinates, which lie two squares apart.
inline constexpr int squaresPerCell = 2;

constexpr bool isCell(Square square)
{
    return square.x % squaresPerCell == 1 && square.y % squaresPerCell == 1;
}

constexpr Square cellBeyond(Square cell, Direction side)
{
    return cell.next(side).next(side);
}

/// A straight part of a way through a maze.
struct Straight {
    Direction direction;
    int steps = 0;
};

/// Splits a way into its straight parts. A teleport does not count as a step.
inline std::vector<Straight> straightsOf(const std::vector<Square>& way)
{
    std::vector<Straight> straights;
    for (std::size_t index = 1; index < way.size(); ++index) {
        const std::optional<Direction> direction = directionBetween(way[index - 1], way[index]);
        if (!direction)
            continue;
        if (straights.empty() || straights.back().direction != *direction)
            straights.push_back({*direction});
        ++straights.back().steps;
    }
    return straights;
}

} // namespace raymaze
