#pragma once

#include "core/maze/Grid.h"
#include "core/maze/Mode.h"
#include "core/maze/SquareKind.h"

#include <QString>

namespace raymaze {

/// The look of a maze: its walls, floor, ceiling or sky, light and fog.
enum class Theme { Keep, Temple, Cellar, Glacier, Station, Foundry, Garden };

inline constexpr EnumNames<Theme, 7> themeNames{
    {"keep", "temple", "cellar", "glacier", "station", "foundry", "garden"}};
inline constexpr auto allThemes = themeNames.values();

/// A maze as it is drawn or generated. It may have problems: see validate().
struct Maze {
    static constexpr int maxSide = 1025;
    static constexpr int maxRobots = 10'000;

    Grid<SquareKind> grid;
    Mode mode = Mode::Explore;
    QString name;
    std::optional<Angle> facing;
    std::optional<Theme> look;

    /// Counts everything outside the grid as wall.
    SquareKind at(Square square) const { return grid.valueOr(square, SquareKind::Wall); }
    bool isWall(Square square) const { return specOf(at(square)).solidity == Solidity::Solid; }

    /// Lists the squares of one kind in reading order.
    std::vector<Square> find(SquareKind kind) const { return grid.find(kind); }

    /// Lists the squares on which robots start, in reading order.
    std::vector<Square> robotSquares() const;
    bool has(SquareKind kind) const { return grid.holds(kind); }
    /// Replaces every square of one kind with floor.
    void removeAll(SquareKind kind);
    /// Checks for teleporters, gates, switches and barriers. Without them every move is reversible.
    bool hasMechanisms() const;

    bool operator==(const Maze&) const = default;
};

/// A door between two walls is a panel across the middle of its square. Anywhere else a panel
/// could be walked round inside the square, so the door fills it.
enum class DoorShape { EastWestPanel, NorthSouthPanel, Block };

DoorShape doorShape(const Maze& maze, Square door);

/// Returns the maze's own `facing`, or else the direction of the start's first open side.
Angle startHeading(const Maze& maze, Square start);

bool isDeadEnd(const Maze& maze, Square square);

/// Adds a border of wall, which makes the grid two squares wider and higher.
Grid<SquareKind> withWallAllRound(const Grid<SquareKind>& grid);

} // namespace raymaze
