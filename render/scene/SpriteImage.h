#pragma once

#include <QImage>

#include <functional>
#include <vector>

namespace raymaze {

/// A sprite's picture, premultiplied, with its mipmaps. The renderers know it by its address, so
/// it lives as long as the program.
class SpriteImage {
public:
    static constexpr int size = 256;

    explicit SpriteImage(const QImage& image);

    /// Paints with antialiasing, from (-1, -1) at the top left to (1, 1).
    static SpriteImage painted(const std::function<void(QPainter&)>& paint);

    const std::vector<QImage>& levels() const { return m_levels; }
    int levelFor(double pixelsWide) const;

private:
    std::vector<QImage> m_levels;
};

} // namespace raymaze
