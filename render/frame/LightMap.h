#pragma once

#include "render/scene/Scene.h"

#include <QRect>

namespace raymaze {

/// Packed light stores 1 as 1 << lightBits, which leaves room for twice that.
inline constexpr int lightBits = 7;
inline constexpr float lightUnit = 1 << lightBits;

inline Colour unpackLight(QRgb light)
{
    return Colour::hex(light) * (255 / lightUnit);
}

/// Returns how much of a surface still shows through the fog.
inline float visibilityAt(double distance)
{
    const auto share = float(std::min(distance / Atmosphere::fogEnd, 1.0));
    return (1 - share * share) / (1 + 2 * share + 14 * share * share);
}

/// A surface's pixel is its texel times `light`, plus `fog`.
struct Shade {
    QRgb light = 0;
    QRgb fog = 0;

    static Shade of(Colour light, Colour fog, double distance)
    {
        const float visibility = visibilityAt(distance);
        return {(light * visibility).packed(lightUnit), (fog * (1 - visibility)).packed()};
    }
};

/// A coordinate in squares with 24 bits of fraction. It wraps round, as the light map does.
using FixedCoordinate = std::uint32_t;

inline constexpr int coordinateBits = 24;

inline FixedCoordinate toFixed(double squares)
{
    return FixedCoordinate(std::int64_t(squares * (1 << coordinateBits)));
}

/// Returns an index into a square table that wraps round, so that it can follow the camera.
constexpr unsigned wrappedIndex(unsigned x, unsigned y, unsigned side)
{
    return y % side * side + x % side;
}

/// The light on the part of the floor that is in view, with soft shadow along the walls.
/// It wraps round every 64 squares, so its cost does not depend on the size of the maze.
class LightMap {
public:
    static constexpr int squaresASide = 64;
    static constexpr int pointsPerSquareBits = 2;
    static constexpr int pointsPerSquare = 1 << pointsPerSquareBits;
    static constexpr int pointsASide = squaresASide * pointsPerSquare;
    /// The share of the light that is left at the foot of a flat wall.
    static constexpr float shadowAtWall = 0.58F;

    LightMap();

    /// Lights an area, which is in squares and fewer than squaresASide across.
    void update(const Scene& scene, QRect area);

    const QRgb* points() const { return m_points.data(); }

    QRgb at(FixedCoordinate x, FixedCoordinate y) const
    {
        constexpr int shift = coordinateBits - pointsPerSquareBits;
        const auto point = [this](unsigned column, unsigned row) {
            return m_points[wrappedIndex(column, row, pointsASide)];
        };
        const unsigned column = x >> shift;
        const unsigned row = y >> shift;
        const unsigned east = x >> (shift - 8) & 255;
        return mixPixels(mixPixels(point(column, row), point(column + 1, row), east),
                         mixPixels(point(column, row + 1), point(column + 1, row + 1), east),
                         y >> (shift - 8) & 255);
    }

    Colour at(Vec2 position) const
    {
        return unpackLight(at(toFixed(position.x), toFixed(position.y)));
    }

private:
    /// The floor between four points.
    struct Patch {
        // In each layer only the strongest light counts, or a volley would be a glaring flash.
        Colour fromLamps;
        Colour thrown;
        bool isOpen = false;
    };

    void clearPatches(const Scene& scene);
    void spread(const Scene& scene, const Light& light, Colour Patch::* layer);
    void gatherPoints(const Scene& scene);
    Patch& patch(QPoint place);

    QRect m_patchArea;
    std::vector<Patch> m_patches;
    std::vector<QRgb> m_points;
    std::vector<float> m_travelled;
    std::vector<std::pair<QPoint, float>> m_front; ///< each with its distance from the light
};

} // namespace raymaze
