#pragma once

#include "core/maze/Maze.h"
#include "render/import/Outline.h"

namespace raymaze {

/// A maze as it was read off an upright picture, with the squares that are in doubt.
struct GridReading {
    /// Returns the pixels that a square covers.
    QRectF areaOf(Square square) const;
    /// Returns the share of the outer wall that is closed.
    double closedShare() const;
    /// Returns whether open floor runs all round just inside the outer wall, which may then be a
    /// frame.
    bool hasMoat() const;
    /// Returns the mean width of a passage, in pixels.
    double passageWidth() const;
    /// Returns the share of the floor that lies in its largest connected part.
    double joinedShare() const;
    /// Returns whether much of the wall inside the maze is more than one square thick.
    bool hasThickWalls() const;

    Grid<SquareKind> squares;
    /// The squares on which the picture does not clearly agree.
    std::vector<Square> doubts;
    /// The edges of the columns and of the rows of squares, in the picture's pixels.
    std::vector<double> columns;
    std::vector<double> rows;
    /// Whether a line runs along the passages. It is read as floor, being most likely a solution.
    bool hasDrawnLine = false;
    /// Whether the picture would also fit these walls at another scale, or their negative.
    bool isAmbiguous = false;
};

/// Fits a grid of thin walls between wide passages, or of equal squares. Returns the reading with
/// the fewest doubts, or nothing if no grid comes near.
std::optional<GridReading> readGrid(const Straightened& picture, int threshold);

/// Reads a closed map that is drawn in crisp squares of a whole number of pixels, however few and
/// far between its edges are, as they are in a dungeon.
std::optional<GridReading> readPixelArt(const InkPlane& ink);

} // namespace raymaze
