#pragma once

class QImage;

namespace raymaze {

/// From the most revealing to the least.
enum class Showing { Sharp, Blurred, NumberOnly };

/// What a player wants to see of the ten pictures.
struct PicturePolicy {
    /// Blurs from this digit up. Below 1 or above 10 it blurs nothing.
    int blurThreshold = 2;
    bool numbersOnly = false;

    constexpr Showing showingOf(int digit) const
    {
        if (numbersOnly)
            return Showing::NumberOnly;
        return blurThreshold >= 1 && digit >= blurThreshold ? Showing::Blurred : Showing::Sharp;
    }

    bool operator==(const PicturePolicy&) const = default;
};

/// The one way to a digit's picture, as large as a texture. Any but a sharp one has its digit
/// written on it; a sharp one gets a small badge if `withNumber`.
const QImage& tilePicture(int digit, Showing showing, bool withNumber = false);

} // namespace raymaze
