#pragma once

#include "core/base/Square.h"
#include "core/uncanny/Ruleset.h"

#include <QBuffer>
#include <QImage>

namespace raymaze::test {

/// Ten PNG files with stripes of pure cyan and pure blue. Blurring leaves neither colour, and
/// nothing else in the program has the first.
inline QList<QByteArray> stripedPictures()
{
    QList<QByteArray> files;
    for (int digit = 0; digit < digitCount; ++digit) {
        QImage picture(96, 96, QImage::Format_RGB32);
        for (const Square place : SquareRange(picture.width(), picture.height()))
            picture.setPixel(place.x, place.y,
                             (place.y + digit) / 8 % 2 == 0 ? 0xff00ffff : 0xff0000ff);
        QBuffer file;
        picture.save(&file, "PNG");
        files << file.data();
    }
    return files;
}

/// Whether any of those pictures shows sharp, in any light.
inline bool hasSharpPixel(const QImage& shown)
{
    for (const Square place : SquareRange(shown.width(), shown.height())) {
        const QRgb pixel = shown.pixel(place.x, place.y);
        if (qBlue(pixel) > 100 && qRed(pixel) < qBlue(pixel) / 10 &&
            std::abs(qGreen(pixel) - qBlue(pixel)) < qBlue(pixel) / 4)
            return true;
    }
    return false;
}

} // namespace raymaze::test
