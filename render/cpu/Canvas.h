#pragma once

#include <QRect>
#include <QRgb>

#include <span>

namespace raymaze {

/// The memory that a picture is drawn into, such as a part of a window. It owns nothing.
struct Canvas {
    QRgb* row(int y) const { return topLeft + y * stride; }
    bool mayWrite(QRect area) const;
    /// Copies rows that were drawn elsewhere, the first of which is row `from` of their picture.
    /// Each of their pixels fills a square of `factor`, from 1 to 4.
    void copyFrom(const Canvas& rows, int from, int factor) const;

    QRgb* topLeft = nullptr;
    qsizetype stride = 0;
    QSize size;
    /// Nothing outside these rectangles is written.
    std::span<const QRect> clip;
};

} // namespace raymaze
