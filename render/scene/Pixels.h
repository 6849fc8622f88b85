#pragma once

#include <QImage>

// Direct access to the pixels of images with 32 bits a pixel.
namespace raymaze {

inline QRgb* pixelRow(QImage& image, int y)
{
    return reinterpret_cast<QRgb*>(image.scanLine(y));
}

inline const QRgb* constPixelRow(const QImage& image, int y)
{
    return reinterpret_cast<const QRgb*>(image.constScanLine(y));
}

/// Builds an image whose pixels are `pixelAt(x, y)`.
template <typename PixelAt>
QImage generateImage(QSize size, QImage::Format format, PixelAt pixelAt)
{
    QImage image(size, format);
    for (int y = 0; y < size.height(); ++y) {
        QRgb* row = pixelRow(image, y);
        for (int x = 0; x < size.width(); ++x)
            row[x] = pixelAt(x, y);
    }
    return image;
}

} // namespace raymaze
