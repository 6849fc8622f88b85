#include "render/cpu/SpriteBands.h"

#include <cmath>

namespace raymaze {
namespace {

using ShadedRows = std::array<SpriteSpan::Texels, groupWidth>;

/// Among the sprite's rows, for a row of pixels.
double placeDown(const Billboard& billboard, int y)
{
    const int side = billboard.image->levels()[billboard.level].side;
    const double down = (y + 0.5 - billboard.area.top()) / billboard.area.height();
    return std::clamp(down * side - 0.5, 0.0, side - 1.0);
}

/// With transparent texels to either side, so that a kernel can filter without checking bounds.
void shadeRow(const Kernel& kernel, const Billboard& billboard, int y, SpriteImage::Extent extent,
              SpriteSpan::Texels& shaded)
{
    const SpriteImage::Level& level = billboard.image->levels()[billboard.level];
    const double place = placeDown(billboard, y);
    const int count = extent.end - extent.first;
    std::fill_n(shaded.begin(), SpriteSpan::margin, 0);
    std::fill_n(shaded.begin() + SpriteSpan::margin + count, SpriteSpan::margin, 0);
    kernel.shadeSprite({.upper = level.row(int(place)) + extent.first,
                        .lower = level.row(std::min(int(place) + 1, level.side - 1)) + extent.first,
                        .lowerWeight = int((place - int(place)) * fullWeight),
                        .count = count,
                        .light = billboard.shade.light,
                        .fog = billboard.shade.fog & RGB_MASK},
                       shaded.data() + SpriteSpan::margin);
}

} // namespace

void drawBillboard(const Kernel& kernel, const Billboard& billboard, const ColumnGroup* groups,
                   int from, int to, QRgb* pixels, qsizetype stride)
{
    static_assert(SpriteImage::padding == groupWidth);
    const SpriteImage::Level& level = billboard.image->levels()[billboard.level];
    const double step = std::min(level.side / billboard.area.width(), 2.0);
    const int end = std::min(to, billboard.pixels.bottom() + 1);
    for (int y = std::max(from, billboard.pixels.top()); y < end; y += groupWidth) {
        const int rowCount = std::min(groupWidth, end - y);
        // Much of a sprite is empty, and only the rest is worth the work.
        const SpriteImage::Extent extent = level.extentOf(
            int(placeDown(billboard, y)), int(placeDown(billboard, y + rowCount - 1)) + 1);
        const auto pixelAt = [&](double texel) {
            return int(std::clamp<double>(billboard.area.left() + texel / step + 0.5,
                                          billboard.pixels.left(), billboard.pixels.right() + 1));
        };
        const int left = pixelAt(extent.first - 0.5);
        const int right = pixelAt(extent.end + 0.5);
        if (extent.first >= extent.end || left >= right)
            continue;
        ShadedRows rows;
        const SpriteImage::Extent padded = extent.padded();
        for (int row = 0; row < rowCount; ++row)
            shadeRow(kernel, billboard, y + row, padded, rows[row]);
        const double place = (left + 0.5 - billboard.area.left()) * step - 0.5 - padded.first;
        kernel.drawSprite({.rows = rows.data(),
                           .rowCount = rowCount,
                           .place = int((place + SpriteSpan::margin) * oneTexel),
                           .step = int(step * oneTexel),
                           .left = left,
                           .right = right,
                           .depth = billboard.depth},
                          groups, pixels + y * stride, stride);
    }
}

} // namespace raymaze
