#pragma once

#include "core/maze/Carving.h"

namespace raymaze {

inline constexpr int minCellsASide = 2;
inline constexpr int maxCellsASide = Maze::maxSide / squaresPerCell;

/// The parameters from which the walls of a maze are generated.
struct Layout {
    static constexpr int maxRooms = 1000;

    int cellsWide = minCellsASide;
    int cellsHigh = minCellsASide;
    Seed seed = 0;
    Algorithm algorithm = Algorithm::Backtracker;
    /// The share of the dead ends that are opened.
    int loopsPercent = 0;
    int rooms = 0;
    /// The squares that may be open, if the maze is not to fill its rectangle. See
    /// hasRoomForMaze().
    Grid<bool> shape;

    bool operator==(const Layout&) const = default;
};

/// Checks that a shape joins two cells at least, for a start and an exit.
bool hasRoomForMaze(const Grid<bool>& shape);

/// Generates a perfect maze with its exit in the farthest cell. In a shape, start and exit are the
/// two ends of a longest route. openUp() adds loops and rooms.
Maze generateTree(const Layout& layout);

/// Generates a square, perfect maze with the recursive backtracker.
Maze generateMaze(int cellsASide, Seed seed);

/// Clears the rooms, opens the loops, and moves the exit to the cell that is then farthest. No way
/// is opened round a door. Returns false if the rooms do not fit, or the exit would come to lie
/// before a door.
[[nodiscard]] bool openUp(Maze& tree, const Layout& layout);

} // namespace raymaze
