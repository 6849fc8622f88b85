#include "core/base/Geometry.h"

#include <numbers>

namespace raymaze {
namespace {

constexpr int quarterTurn = Angle::fullTurn / 4;

// Sums the Taylor series, because std::sin rounds differently from one library to the next.
double sineInFirstQuarter(int units)
{
    if (units == quarterTurn)
        return 1;
    const double radians = units * (std::numbers::pi / 2 / quarterTurn);
    double sum = 1;
    for (int power = 19; power > 1; power -= 2)
        sum = 1 - sum * radians * radians / (power * (power - 1));
    return sum * radians;
}

} // namespace

Angle Angle::fromDegrees(double degrees)
{
    return Angle().turned(int(std::lround(std::fmod(degrees, 360) * unitsPerDegree)));
}

Vec2 Angle::direction() const
{
    const int rest = m_units % quarterTurn;
    Vec2 result{sineInFirstQuarter(quarterTurn - rest), sineInFirstQuarter(rest)};
    for (int quarter = 0; quarter < m_units / quarterTurn; ++quarter)
        result = rightOf(result);
    return result;
}

} // namespace raymaze
