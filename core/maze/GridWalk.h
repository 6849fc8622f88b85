#pragma once

#include "core/base/Square.h"
#include "core/maze/Maze.h"

#include <algorithm>
#include <limits>

namespace raymaze {

/// Visits the squares along a ray, by DDA. It steps along one axis at a time, so it cannot slip
/// through the point where two squares touch. Distances are in lengths of the ray's direction.
class GridWalk {
public:
    GridWalk(Vec2 origin, Vec2 direction)
        : m_square(Square::at(origin))
        , m_x(origin.x - m_square.x, direction.x)
        , m_y(origin.y - m_square.y, direction.y)
    {}

    Square square() const { return m_square; }
    /// entry() and exit() are the distances at which the ray enters and leaves the current square.
    double entry() const { return m_entry; }
    double exit() const { return std::min(m_x.crossing, m_y.crossing); }
    /// Returns the side of the current square through which the ray came in.
    Direction entrySide() const { return m_entrySide; }

    void advance()
    {
        m_entry = exit();
        if (m_x.crossing < m_y.crossing) {
            m_x.crossing += m_x.spacing;
            m_square.x += m_x.step;
            m_entrySide = m_x.step > 0 ? Direction::West : Direction::East;
        } else {
            m_y.crossing += m_y.spacing;
            m_square.y += m_y.step;
            m_entrySide = m_y.step > 0 ? Direction::North : Direction::South;
        }
    }

private:
    struct Axis {
        Axis(double offsetInSquare, double speed) : step(speed < 0 ? -1 : 1)
        {
            if (speed != 0) {
                spacing = 1 / std::abs(speed);
                crossing = spacing * (speed < 0 ? offsetInSquare : 1 - offsetInSquare);
            }
        }

        int step;
        double spacing = std::numeric_limits<double>::infinity();
        double crossing = std::numeric_limits<double>::infinity();
    };

    Square m_square;
    Axis m_x;
    Axis m_y;
    double m_entry = 0;
    Direction m_entrySide = Direction::West;
};

/// Checks that no wall stands between two points. A running game uses the overload for a World,
/// which also knows doors and barriers.
inline bool isLineClear(const Maze& maze, Vec2 from, Vec2 to)
{
    GridWalk walk(from, to - from);
    while (walk.entry() <= 1 && !maze.isWall(walk.square()))
        walk.advance();
    return walk.entry() > 1;
}

} // namespace raymaze
