#pragma once

#include "render/scene/Scene.h"

namespace raymaze {

/// Packed light stores 1 as 1 << lightBits, which leaves room for twice that.
inline constexpr int lightBits = 7;
inline constexpr float lightUnit = 1 << lightBits;

inline Colour unpackLight(QRgb light)
{
    return Colour::hex(light) * (255 / lightUnit);
}

/// How much of a surface still shows through the fog.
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

} // namespace raymaze
