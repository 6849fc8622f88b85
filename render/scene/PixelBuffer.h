#pragma once

#include <QRgb>

#include <memory>

namespace raymaze {

/// Uninitialised memory for many pixels, which starts on a cache line.
class PixelBuffer {
public:
    PixelBuffer() = default;
    explicit PixelBuffer(std::size_t count);

    QRgb* data() const { return m_pixels.get(); }

private:
    struct Deleter {
        void operator()(QRgb* pixels) const;
    };

    std::unique_ptr<QRgb, Deleter> m_pixels;
};

} // namespace raymaze
