#pragma once

#include "render/cpu/Kernel.h"
#include "render/cpu/Workers.h"

#include <QImage>
#include <QThread>

#include <span>

namespace raymaze {

/// Draws a scene into memory, in bands of rows that the threads share.
class CpuRenderer {
public:
    static constexpr int maxSide = 16'384;

    explicit CpuRenderer(int threadCount = QThread::idealThreadCount(),
                         const Kernel& kernel = fastestKernel());

    /// The image borrows the renderer's memory until the next call: copy() it to keep it.
    const QImage& render(const Scene& scene, QSize size);

    /// What the last picture was shaded from.
    const Frame& frame() const { return m_frame; }

private:
    void resize(QSize size);
    void packColumns();
    void drawBand(const QRgb* texels, int from, int to);
    void drawPlaneRows(const QRgb* texels, std::span<ColumnGroup> tile, int from, int to);

    QRgb* pixelsOfRow(int y) { return m_pixels.data() + y * m_stride; }

    const Kernel& m_kernel;
    Workers m_workers;
    Frame m_frame;
    std::vector<ColumnGroup> m_groupMemory;
    std::span<ColumnGroup> m_groups;
    PixelBuffer m_pixels;
    qsizetype m_stride = 0;
    QImage m_image;
};

} // namespace raymaze
