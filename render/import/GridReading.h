#pragma once

#include "core/maze/Maze.h"
#include "render/import/Outline.h"

namespace raymaze {

/// A maze that has been read off an upright picture, and then held against it square by square.
struct GridReading {
    /// The share of its outer wall that is closed.
    double closedShare() const;
    /// Whether open floor runs all round just inside the outer wall, which may then be a frame.
    bool hasMoat() const;
    /// In pixels.
    double passageWidth() const;
    /// The share of its floor that lies in the largest connected part.
    double joinedShare() const;
    /// Whether much of the wall inside the maze is more than one square thick.
    bool hasThickWalls() const;

    Grid<SquareKind> squares;
    /// Where the picture does not clearly agree.
    std::vector<Square> doubts;
    /// The edges of the columns and of the rows of squares, in the picture's pixels.
    std::vector<double> columns;
    std::vector<double> rows;
    /// It is read as floor, and is most likely somebody's solution.
    bool hasDrawnLine = false;
    /// It agrees with the picture, but so would the same walls at another scale, or their negative.
    bool isAmbiguous = false;
};

/// Fits thin walls between wide passages, or squares of one size. Gives the reading with the fewest
/// doubts, or nothing if no grid comes near.
std::optional<GridReading> readGrid(const Straightened& picture, int threshold);

/// Reads a closed map that is drawn in crisp squares of a whole number of pixels, however few and
/// far between its edges are, as they are in a dungeon.
std::optional<GridReading> readPixelArt(const InkPlane& ink);

} // namespace raymaze
