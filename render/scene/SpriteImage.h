#pragma once

#include <QImage>

#include <functional>
#include <vector>

namespace raymaze {

/// A sprite's picture, premultiplied, with its mipmaps. The renderers know it by its address, so
/// it lives as long as the program.
class SpriteImage {
public:
    /// For a blur, for a glow with some detail, and for outlines.
    static constexpr int blurSize = 64;
    static constexpr int softSize = 256;
    static constexpr int sharpSize = 512;
    /// Rows can be read up to a multiple of this.
    static constexpr int padding = 8;

    /// The columns outside which all is transparent.
    struct Extent {
        int first = sharpSize;
        int end = 0;

        Extent padded() const
        {
            return {first / padding * padding, (end + padding - 1) / padding * padding};
        }
    };

    struct Level {
        explicit Level(const QImage& picture);

        const QRgb* row(int y) const { return texels + y * stride; }
        /// Of the rows from `top` to `bottom`, as far as they exist.
        Extent extentOf(int top, int bottom) const;

        int side;
        int stride;
        QImage image;
        const QRgb* texels;
        std::vector<Extent> extents;
    };

    explicit SpriteImage(const QImage& image);
    /// Paints with antialiasing, from (-1, -1) at the top left to (1, 1).
    static SpriteImage painted(const std::function<void(QPainter&)>& paint, int size = softSize);

    const std::vector<Level>& levels() const { return m_levels; }
    int levelFor(double pixelsWide) const;

private:
    std::vector<Level> m_levels;
};

} // namespace raymaze
