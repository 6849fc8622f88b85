#pragma once

#include "core/base/Grid.h"
#include "render/art/TilePictures.h"

#include <QImage>

namespace raymaze::test {

/// The root mean square, out of 255, at 48 pixels.
inline double greyDifference(const QImage& first, const QImage& second)
{
    constexpr int side = 48;
    const QImage a = first.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QImage b = second.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    double sum = 0;
    for (const Square place : SquareRange(side, side))
        sum += std::pow(qGray(a.pixel(place.x, place.y)) - qGray(b.pixel(place.x, place.y)), 2);
    return std::sqrt(sum) / side;
}

/// Which of a digit's three pictures some pixels on screen are most like.
inline Showing showingIn(const QImage& shown, int digit)
{
    return std::ranges::min(
        {Showing::Sharp, Showing::Blurred, Showing::NumberOnly}, {},
        [&](Showing showing) { return greyDifference(shown, tilePicture(digit, showing)); });
}

} // namespace raymaze::test
