#pragma once

#include "core/base/Vec2.h"

namespace raymaze {

/// A heading in whole hundredths of a degree, so that turns add up exactly. 0 is east, 90 south.
class Angle {
public:
    static constexpr int unitsPerDegree = 100;
    static constexpr int fullTurn = 360 * unitsPerDegree;

    constexpr Angle() = default;
    static Angle fromDegrees(double degrees);

    constexpr int units() const { return m_units; }
    constexpr double degrees() const { return double(m_units) / unitsPerDegree; }

    /// Positive turns to the right.
    constexpr Angle turned(int units) const
    {
        Angle result;
        result.m_units = ((m_units + units) % fullTurn + fullTurn) % fullTurn;
        return result;
    }

    /// The unit vector, with the same bits on every platform.
    Vec2 direction() const;

    friend constexpr bool operator==(Angle, Angle) = default;

private:
    int m_units = 0;
};

} // namespace raymaze
