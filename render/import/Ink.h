#pragma once

#include "core/base/Grid.h"

#include <cstdint>

class QImage;

namespace raymaze {

/// How much of the walls' ink each pixel has, from 0 for none.
using InkPlane = Grid<std::uint8_t>;

enum class WallTone { Dark, Light };
/// What to allow for, if the usual way of telling wall from floor finds no maze.
enum class Allowance {
    None,
    SharpShadows, ///< any broad dark area is a shadow, even a thick wall
    ManyColours,  ///< every colour is wall, even that of a solution
};
enum class Tint : std::uint8_t { None, Green, Red };

/// A picture, segmented into wall, floor and coloured marks.
struct Ink {
    /// Segments a picture after evening out its light. Colour is not ink, unless the walls are of
    /// that colour.
    static Ink of(const QImage& picture, WallTone tone, Allowance allowance);

    InkPlane amounts;
    /// A pixel with more ink than this counts as wall.
    int threshold = 0;
    Grid<Tint> tints;
    bool isColoured = false;
};

} // namespace raymaze
