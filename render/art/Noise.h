#pragma once

#include "render/scene/TextureAtlas.h"

namespace raymaze {

/// Smooth random values from about -1 to 1 that tile with the size of a texture.
class Noise {
public:
    /// The coarse noise has blotches a quarter of a texture wide, the medium one bumps, and the
    /// fine one grit.
    static const Noise& coarse();
    static const Noise& medium();
    static const Noise& fine();

    float at(int x, int y) const
    {
        constexpr int mask = TextureAtlas::size - 1;
        return float(m_values[(y & mask) * TextureAtlas::size + (x & mask)]) / unit;
    }

    /// Returns a slope that is positive where the surface tilts towards the upper left.
    float slopeAt(int x, int y) const { return at(x + 1, y + 2) - at(x - 1, y - 2); }

private:
    static constexpr float unit = 16'384;

    Noise(int widestPeriod, int octaves);

    std::vector<std::int16_t> m_values;
};

/// Hashes a pair of numbers to a value from 0 to 1.
float scatter(int first, int second);

/// Returns 0 below `from`, 1 above `to`, and an S-curve between.
constexpr float smoothStep(float from, float to, float value)
{
    const float share = std::clamp((value - from) / (to - from), 0.F, 1.F);
    return share * share * (3 - 2 * share);
}

} // namespace raymaze
