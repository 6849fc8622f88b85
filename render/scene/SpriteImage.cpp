#include "render/scene/SpriteImage.h"

#include <QPainter>

namespace raymaze {

SpriteImage::Level::Level(const QImage& picture)
    : side(picture.width())
    , stride(std::max(side, padding))
    , image(picture.copy(0, 0, stride, side))
    , texels(reinterpret_cast<const QRgb*>(image.constBits()))
    , extents(side)
{
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            if (row(y)[x] != 0)
                extents[y] = {std::min(extents[y].first, x), x + 1};
        }
    }
}

SpriteImage::Extent SpriteImage::Level::extentOf(int top, int bottom) const
{
    Extent all;
    for (int y = top; y <= std::min(bottom, side - 1); ++y)
        all = {std::min(all.first, extents[y].first), std::max(all.end, extents[y].end)};
    return all;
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
    // The largest level costs the most, and is not worth shrinking.
    int level = m_levels.front().side == sharpSize && pixelsWide < sharpSize ? 1 : 0;
    while (level + 1 < int(m_levels.size()) && m_levels[level].side > 1.5 * pixelsWide)
        ++level;
    return level;
}

} // namespace raymaze
