#pragma once

#include "core/base/FileError.h"
#include "core/maze/Maze.h"

#include <QImage>

namespace raymaze {

/// The longest side, in pixels, of a picture that is imported. It is more than any camera has.
inline constexpr int maxMazePictureSide = 16 * Maze::maxSide;

/// A picture in any format that Qt reads, turned upright by its orientation tag, and made opaque.
struct DecodedPicture {
    /// Returns whether the bytes are in a picture format that can be imported.
    static bool knows(const QByteArray& bytes);
    /// Decodes a picture. A very large one is shrunk, and an SVG is rendered at a fixed size.
    static Loaded<DecodedPicture> of(const QByteArray& bytes);

    QImage image;
    /// The size before any scaling. Corners are given in these pixels.
    QSize fullSize;
    /// Whether its format may have smeared the colours.
    bool isLossy = false;
};

} // namespace raymaze
