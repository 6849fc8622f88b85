#pragma once

#include <QImage>

#include <vector>

namespace raymaze {

/// Tells the pixels of walls from the others.
struct Ink {
    bool isAt(int x, int y) const { return is(greys.constScanLine(y)[x]); }
    bool is(uchar grey) const { return (grey < threshold) != isLight; }

    QImage greys;
    int threshold = 0;
    bool isLight = false;
};

/// The pixel in the middle of each column and each row of squares.
struct PictureGrid {
    std::vector<int> columns;
    std::vector<int> rows;
};

/// Thin walls between wide passages, or else squares of one size. A margin is left out.
PictureGrid findGrid(const Ink& ink);

} // namespace raymaze
