#pragma once

#include "render/cpu/Canvas.h"
#include "render/cpu/Kernel.h"
#include "render/cpu/Workers.h"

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
    /// Each pixel that is worked out fills a square of `coarseness`, from 1 to 4.
    const QImage& render(const Scene& scene, QSize size, int coarseness = 1);

    /// What the last picture was shaded from.
    const Frame& frame() const { return m_frame; }

private:
    void packColumns();
    void drawBand(const QRgb* texels, int from, int to);
    void drawPlaneRows(const QRgb* texels, std::span<ColumnGroup> tile, int from, int to);

    const Kernel& m_kernel;
    Workers m_workers;
    Frame m_frame;
    std::vector<ColumnGroup> m_groupMemory;
    std::span<ColumnGroup> m_groups;
    Canvas m_canvas;
    Canvas m_enlarged;
    int m_coarseness = 1;
};

} // namespace raymaze
