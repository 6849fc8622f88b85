#pragma once

#include "render/scene/PixelBuffer.h"

#include <QImage>

namespace raymaze {

/// A picture that the kernels can draw on: padded to whole blocks, and safe to share among threads.
class Canvas {
public:
    /// Keeps the memory if the size is the same.
    void resize(QSize size);

    const QImage& image() const { return m_image; }
    QRgb* row(int y) const { return m_pixels.data() + y * m_stride; }
    qsizetype stride() const { return m_stride; }

    /// Fills the part that rows `from` to `to` - 1 of a smaller picture cover.
    void enlarge(const Canvas& coarse, int factor, int from, int to) const;

private:
    PixelBuffer m_pixels;
    qsizetype m_stride = 0;
    QImage m_image;
};

} // namespace raymaze
