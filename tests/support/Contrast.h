#pragma once

#include "tests/support/FlashMeter.h"

namespace raymaze::test {

/// As WCAG defines it, from 1 to 21.
inline double contrastRatio(QRgb one, QRgb other)
{
    const double ratio = (relativeLuminance(one) + 0.05) / (relativeLuminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// How many pixels differ by at least 3:1 between two pictures of the same size.
inline int pixelsThatStandOut(const QImage& with, const QImage& without)
{
    int count = 0;
    for (int y = 0; y < with.height(); ++y) {
        for (int x = 0; x < with.width(); ++x)
            count += contrastRatio(with.pixel(x, y), without.pixel(x, y)) >= 3 ? 1 : 0;
    }
    return count;
}

} // namespace raymaze::test
