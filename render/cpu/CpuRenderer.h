#pragma once

#include "render/cpu/BandSprites.h"
#include "render/cpu/Canvas.h"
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

    /// Draws on a canvas. Each rendered pixel fills a square of side `coarseness`, from 1 to 4.
    void render(const Scene& scene, const Canvas& canvas, int coarseness = 1);
    /// Draws an image that borrows the renderer's memory until the next call: copy() it to keep it.
    const QImage& render(const Scene& scene, QSize size, int coarseness = 1) &;
    /// A renderer that is about to go makes that copy itself.
    QImage render(const Scene& scene, QSize size) && { return render(scene, size).copy(); }

    /// Returns the frame that the last picture was shaded from.
    const Frame& frame() const { return m_frame; }

private:
    /// The rows `from` to `to` - 1 of the picture. `pixels` begins with the first of them.
    struct Band {
        int from;
        int to;
        Canvas pixels;
        const BandSprites& sprites;
        const BandSprites& skyline;
    };

    struct alignas(cacheLineBytes) ThreadMemory {
        BandSprites sprites;
        BandSprites skyline;
        /// A band is drawn here if it cannot be drawn straight on the canvas.
        std::vector<QRgb> spareBand;
    };

    void packColumns(const TextureAtlas& atlas, int height);
    void drawBand(const TextureAtlas& atlas, const Band& band) const;
    void drawPlaneRows(const TextureAtlas& atlas, std::span<const ColumnGroup> tile,
                       const Band& band, int from) const;

    const Kernel& m_kernel;
    Workers m_workers;
    Frame m_frame;
    std::vector<ColumnGroup> m_groupMemory;
    std::span<ColumnGroup> m_groups;
    std::vector<ThreadMemory> m_threadMemory;
    PixelBuffer m_imageMemory;
    QImage m_image;
};

} // namespace raymaze
