#pragma once

#include <QRgb>

#include <algorithm>

namespace raymaze {

/// A colour or an amount of light, with 1 for full. Light may be stronger than that.
struct Colour {
    float red = 0;
    float green = 0;
    float blue = 0;

    static constexpr Colour grey(float level) { return {level, level, level}; }
    static constexpr Colour hex(QRgb rgb)
    {
        return Colour{float(qRed(rgb)), float(qGreen(rgb)), float(qBlue(rgb))} * (1 / 255.F);
    }

    /// Returns an opaque pixel, with 1 stored as `unit` and each channel clamped to a byte.
    constexpr QRgb packed(float unit = 255) const
    {
        const auto byte = [unit](float level) {
            return std::clamp(int(level * unit + 0.5F), 0, 255); // NOLINT(*-incorrect-roundings)
        };
        return qRgb(byte(red), byte(green), byte(blue));
    }

    constexpr Colour operator+(Colour other) const
    {
        return {red + other.red, green + other.green, blue + other.blue};
    }
    constexpr Colour operator*(Colour light) const
    {
        return {red * light.red, green * light.green, blue * light.blue};
    }
    constexpr Colour operator*(float factor) const
    {
        return {red * factor, green * factor, blue * factor};
    }
};

constexpr Colour mix(Colour from, Colour to, float share)
{
    return from * (1 - share) + to * share;
}

constexpr Colour brighterOf(Colour a, Colour b)
{
    return {std::max(a.red, b.red), std::max(a.green, b.green), std::max(a.blue, b.blue)};
}

/// Blends two pixels, two channels at a time. The weight of `to` runs from 0 to 256.
constexpr QRgb mixPixels(QRgb from, QRgb to, unsigned weight)
{
    constexpr QRgb even = 0x00FF00FF;
    constexpr QRgb half = 0x00800080;
    const QRgb redBlue = (from & even) * (256 - weight) + (to & even) * weight + half;
    const QRgb alphaGreen = (from >> 8 & even) * (256 - weight) + (to >> 8 & even) * weight + half;
    return (redBlue >> 8 & even) | (alphaGreen & ~even);
}

/// Returns the mean of two pixels. Alternate `roundUp`, so that repeated halving does not drift.
constexpr QRgb meanPixel(QRgb a, QRgb b, bool roundUp)
{
    const QRgb halfDifference = ((a ^ b) & 0xFEFEFEFE) >> 1;
    return roundUp ? (a | b) - halfDifference : (a & b) + halfDifference;
}

} // namespace raymaze
