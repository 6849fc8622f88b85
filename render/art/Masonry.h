#pragma once

#include "render/scene/Colour.h"

#include <vector>

class QImage;

namespace raymaze {

/// A surface laid in rows of pieces: stones, bricks, tiles, planks or steel panels.
/// Lengths are in texels.
struct Masonry {
    struct Course {
        int height = 1; ///< relative to the other courses
        int pieces = 1;
        float offset = 0; ///< in pieces
        float tone = 1;
    };

    std::vector<Course> courses;
    QRgb light = 0; ///< each piece gets a colour between these two
    QRgb dark = 0;
    QRgb joint = 0;
    float jointWidth = 2;
    float bevel = 8;
    float unevenness = 0; ///< how much the pieces differ in length, up to 1
    float roughness = 0;  ///< chipped edges and pitted faces, up to 1
    bool hasGrain = false;
    bool hasRivets = false;
    QRgb stain = 0;
    float stainCover = 0; ///< up to 1

    /// Returns rows of equal height, of which every other one is shifted by half a piece.
    static std::vector<Course> bond(int rows, int pieces);
    /// Returns rows of equal height with their joints in line.
    static std::vector<Course> stack(int rows, int pieces);
};

/// Paints a texture that tiles in both directions.
QImage paintMasonry(const Masonry& style);

} // namespace raymaze
