#include "render/scene/Sprites.h"

#include "render/scene/Pixels.h"

#include <QPainter>

#include <bit>

namespace raymaze {

SpriteImage::Cover SpriteImage::Cover::mirrored(int side) const
{
    const auto reversed = [last = side / stripWidth - 1](StripMask mask) {
        StripMask result = 0;
        for (; mask != 0; mask &= mask - 1)
            result |= StripMask(1) << (last - std::countr_zero(mask));
        return result;
    };
    return {reversed(any), reversed(whole & any), side - end, side - first};
}

SpriteImage::Level::Level(const QImage& picture)
    : m_stripsInRow((picture.width() + stripWidth - 1) / stripWidth), m_covers(picture.height())
{
    const auto shows = [](QRgb texel) { return texel != 0; };
    const auto isOpaque = [](QRgb texel) { return qAlpha(texel) == 255; };
    m_rows.resize(std::size_t(side()) * m_stripsInRow);
    // They are gathered apart, because a vector that grew and shrank would leave holes in the heap.
    std::vector<Strip> strips(1);
    strips.reserve(m_rows.size() + 1);
    for (int y = 0; y < side(); ++y) {
        const QRgb* line = constPixelRow(picture, y);
        Cover& cover = m_covers[y];
        cover.whole = 0;
        for (int index = 0; index < m_stripsInRow; ++index) {
            const int x = index * stripWidth;
            Strip strip{};
            std::copy_n(line + x, std::min(stripWidth, side() - x), strip.begin());
            if (std::ranges::none_of(strip, shows))
                continue;
            m_rows[y * m_stripsInRow + index] = std::uint16_t(strips.size());
            strips.push_back(strip);
            cover.any |= StripMask(1) << index;
            cover.whole |= StripMask(std::ranges::all_of(strip, isOpaque)) << index;
            cover.first =
                std::min(cover.first, x + int(std::ranges::find_if(strip, shows) - strip.begin()));
            cover.end = x + int(strip.rend() - std::find_if(strip.rbegin(), strip.rend(), shows));
        }
    }
    m_strips = strips;
}

SpriteImage::Cover SpriteImage::Level::coverOf(int top, int bottom) const
{
    Cover all;
    for (int y = top; y <= std::min(bottom, side() - 1); ++y) {
        const Cover& cover = m_covers[y];
        all = {all.any | cover.any, all.whole & cover.whole, std::min(all.first, cover.first),
               std::max(all.end, cover.end)};
    }
    return all;
}

QImage SpriteImage::Level::picture() const
{
    return generateImage(
        {side(), side()}, QImage::Format_ARGB32_Premultiplied,
        [this](int x, int y) { return m_strips[row(y)[x / stripWidth]][x % stripWidth]; });
}

SpriteImage::SpriteImage(const QImage& image)
{
    Q_ASSERT(image.width() == image.height() && image.width() <= sharpSize);
    Q_ASSERT(image.format() == QImage::Format_ARGB32_Premultiplied);
    QImage picture = image;
    for (int side = image.width(); side >= 1; side /= 2) {
        picture = picture.scaledToWidth(side, Qt::SmoothTransformation);
        m_levels.emplace_back(picture);
    }
}

SpriteImage SpriteImage::painted(const std::function<void(QPainter&)>& paint, int size)
{
    QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setWindow(-1, -1, 2, 2);
    paint(painter);
    painter.end();
    return SpriteImage(image);
}

int SpriteImage::levelFor(double pixelsWide) const
{
    // The largest level costs the most, so it is used only where it is not shrunk.
    int level = m_levels.front().side() == sharpSize && pixelsWide < sharpSize ? 1 : 0;
    while (level + 1 < int(m_levels.size()) && m_levels[level].side() > 1.5 * pixelsWide)
        ++level;
    return level;
}

std::shared_ptr<const SpriteSet> SpriteSet::of(const SpriteRecipe& recipe)
{
    static std::map<const SpriteRecipe*, std::weak_ptr<const SpriteSet>> inUse;
    std::shared_ptr<const SpriteSet> set = inUse[&recipe].lock();
    if (!set) {
        set = std::make_shared<SpriteSet>(recipe);
        inUse[&recipe] = set;
    }
    return set;
}

SpriteSet::SpriteSet(const SpriteRecipe& recipe)
    : m_recipe(recipe)
    , m_images(recipe.count)
    , m_painting(recipe.count, [this](int index) { m_images[index] = m_recipe.paint(index); })
{}

} // namespace raymaze
