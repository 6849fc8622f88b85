#include "render/scene/SpriteImage.h"

#include <QPainter>

namespace raymaze {

SpriteImage::SpriteImage(const QImage& image) : m_levels{image}
{
    Q_ASSERT(image.size() == QSize(size, size));
    Q_ASSERT(image.format() == QImage::Format_ARGB32_Premultiplied);
    for (int side = size / 2; side >= 1; side /= 2)
        m_levels.push_back(m_levels.back().scaledToWidth(side, Qt::SmoothTransformation));
}

SpriteImage SpriteImage::painted(const std::function<void(QPainter&)>& paint)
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
    int level = 0;
    while (level + 1 < int(m_levels.size()) && (size >> level) > 1.5 * pixelsWide)
        ++level;
    return level;
}

} // namespace raymaze
