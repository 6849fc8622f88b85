#pragma once

#include "render/cpu/Kernel.h"

namespace raymaze {

/// How a billboard's texels fall on the picture's pixels.
class SpriteMapping {
public:
    explicit SpriteMapping(const Billboard& billboard)
        : level(billboard.image->levels()[billboard.level])
        , step(std::min(level.side() / billboard.area.width(), 2.0))
        , m_billboard(billboard)
        , m_pixelsATexel(1 / step)
        , m_stepDown(level.side() / billboard.area.height())
    {}

    /// Among the sprite's rows, out of fullWeight.
    int placeDown(int y) const
    {
        const double place = (y + 0.5 - m_billboard.area.top()) * m_stepDown - 0.5;
        return int(std::clamp(place, 0.0, level.side() - 1.0) * fullWeight);
    }

    /// Of all that the rows of pixels `from` to `to` - 1 are filtered from.
    SpriteImage::Cover coverOf(int from, int to) const
    {
        return level.coverOf(placeDown(from) / fullWeight, placeDown(to - 1) / fullWeight + 1);
    }

    SpritePatch::Line lineAt(int y) const
    {
        const int place = placeDown(y);
        const int upper = place / fullWeight;
        return {level.row(upper), level.row(std::min(upper + 1, level.side() - 1)),
                place % fullWeight};
    }

    double texelAt(int x) const { return (x + 0.5 - m_billboard.area.left()) * step - 0.5; }

    /// The first whose centre is past that many texels, within the billboard's pixels.
    int pixelAt(double texels) const
    {
        return int(std::clamp<double>(m_billboard.area.left() + texels * m_pixelsATexel + 0.5,
                                      m_billboard.pixels.left(), m_billboard.pixels.right() + 1));
    }

    const SpriteImage::Level& level;
    const double step; ///< in texels, from one pixel to the next

private:
    const Billboard& m_billboard;
    double m_pixelsATexel;
    double m_stepDown;
};

} // namespace raymaze
