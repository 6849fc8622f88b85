#pragma once

#include <algorithm>
#include <cmath>

namespace raymaze {

/// A point or a direction on the floor, in squares. x runs east, y south.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 v, double factor) { return {v.x * factor, v.y * factor}; }
    friend constexpr Vec2 operator/(Vec2 v, double divisor)
    {
        return {v.x / divisor, v.y / divisor};
    }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
};

constexpr double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/// Avoids std::hypot, whose last bit differs between libraries.
inline double length(Vec2 v)
{
    return std::sqrt(dot(v, v));
}

/// Scales a vector to length 1. The zero vector stays zero.
inline Vec2 normalised(Vec2 v)
{
    const double size = length(v);
    return size > 0 ? v / size : v;
}

constexpr Vec2 rightOf(Vec2 forward)
{
    return {-forward.y, forward.x};
}

/// Turns a vector to the right by the angle that the unit vector `turn` has.
constexpr Vec2 rotated(Vec2 v, Vec2 turn)
{
    return v * turn.x + rightOf(v) * turn.y;
}

/// Takes the lower x and the lower y.
constexpr Vec2 lowerOf(Vec2 a, Vec2 b)
{
    return {std::min(a.x, b.x), std::min(a.y, b.y)};
}

constexpr Vec2 higherOf(Vec2 a, Vec2 b)
{
    return {std::max(a.x, b.x), std::max(a.y, b.y)};
}

constexpr Vec2 between(Vec2 from, Vec2 to, double share)
{
    return from + (to - from) * share;
}

/// A heading in whole hundredths of a degree, so that turns add up exactly. 0 is east, 90 south.
class Angle {
public:
    static constexpr int unitsPerDegree = 100;
    static constexpr int fullTurn = 360 * unitsPerDegree;

    constexpr Angle() = default;
    static Angle fromDegrees(double degrees);

    constexpr int units() const { return m_units; }
    constexpr double degrees() const { return double(m_units) / unitsPerDegree; }

    /// Turns to the right, or to the left for negative units.
    constexpr Angle turned(int units) const
    {
        Angle result;
        result.m_units = ((m_units + units) % fullTurn + fullTurn) % fullTurn;
        return result;
    }

    /// Returns the unit vector, with the same bits on every platform.
    Vec2 direction() const;

    friend constexpr bool operator==(Angle, Angle) = default;

private:
    int m_units = 0;
};

} // namespace raymaze
