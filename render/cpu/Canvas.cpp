#include "render/cpu/Canvas.h"

#include <algorithm>
#include <array>

namespace raymaze {

namespace {

/// Fills pixels `left` to `right` - 1. With the factor known, compilers turn it into shuffles.
template <int factor>
void repeatPixels(const QRgb* source, int left, int right, QRgb* target)
{
    for (; left < right && left % factor != 0; ++left)
        target[left] = source[left / factor];
    for (; left < right && right % factor != 0; --right)
        target[right - 1] = source[(right - 1) / factor];
    for (int x = left / factor; x < right / factor; ++x) {
        for (int copy = 0; copy < factor; ++copy)
            target[x * factor + copy] = source[x];
    }
}

} // namespace

bool Canvas::mayWrite(QRect area) const
{
    return std::ranges::any_of(clip, [area](QRect allowed) { return allowed.contains(area); });
}

void Canvas::copyFrom(const Canvas& rows, int from, int factor) const
{
    constexpr std::array repeaters{repeatPixels<1>, repeatPixels<2>, repeatPixels<3>,
                                   repeatPixels<4>};
    const QRect covered(QPoint(0, from * factor), rows.size * factor);
    for (const QRect allowed : clip) {
        const QRect area = allowed & covered;
        for (int y = area.top(); y <= area.bottom(); ++y)
            repeaters.at(factor - 1)(rows.row(y / factor - from), area.left(), area.right() + 1,
                                     row(y));
    }
}

} // namespace raymaze
