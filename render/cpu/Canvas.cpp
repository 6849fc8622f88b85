#include "render/cpu/Canvas.h"

#include "render/cpu/Kernel.h"

namespace raymaze {
namespace {

/// With the factor known, compilers turn it into shuffles.
template <int factor>
void repeatPixels(const QRgb* source, int count, QRgb* target)
{
    for (int x = 0; x < count; ++x) {
        for (int copy = 0; copy < factor; ++copy)
            target[x * factor + copy] = source[x];
    }
}

} // namespace

void Canvas::resize(QSize size)
{
    if (size == m_image.size())
        return;
    // An odd number of cache lines, so that the rows of a band fall into different cache sets.
    constexpr int linePixels = 16;
    m_stride =
        ((size.width() + groupWidth + linePixels - 1) / linePixels | 1) * qsizetype(linePixels);
    m_pixels = {};
    m_pixels = PixelBuffer(m_stride * wholeBlocks(size.height()) + prefetchedPixels);
    m_image = QImage(reinterpret_cast<const uchar*>(m_pixels.data()), size.width(), size.height(),
                     m_stride * qsizetype(sizeof(QRgb)), QImage::Format_RGB32);
}

void Canvas::enlarge(const Canvas& coarse, int factor, int from, int to) const
{
    constexpr std::array repeaters{repeatPixels<2>, repeatPixels<3>, repeatPixels<4>};
    for (int y = from * factor; y < std::min(to * factor, m_image.height()); ++y)
        repeaters.at(factor - 2)(coarse.row(y / factor), coarse.image().width(), row(y));
}

} // namespace raymaze
