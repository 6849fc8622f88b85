#pragma once

#include "core/base/FileError.h"
#include "core/maze/Maze.h"

#include <QImage>

namespace raymaze {

/// More than any camera has.
inline constexpr int maxMazePictureSide = 16 * Maze::maxSide;

/// A picture in any format that Qt reads, turned as its tag says, on white where it is transparent.
struct DecodedPicture {
    static bool knows(const QByteArray& bytes);
    /// A very large one is shrunk, and a drawing without pixels of its own is given enough.
    static Loaded<DecodedPicture> of(const QByteArray& bytes);

    QImage image;
    /// As the file has it. Corners are given in these pixels.
    QSize fullSize;
    /// Whether its format may have smeared the colours.
    bool isLossy = false;
};

} // namespace raymaze
