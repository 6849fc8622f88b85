#include "core/maze/Distances.h"

#include <algorithm>
#include <map>

namespace raymaze {

Distances::Distances(const Maze& maze, const std::vector<Square>& origins, KeyRing keys)
    : m_steps(maze.grid.width(), maze.grid.height(), unreachable), m_reached(origins)
{
    m_reached.reserve(std::size_t(maze.grid.width()) * maze.grid.height() / 2 + origins.size());
    for (const Square origin : origins)
        m_steps[origin] = 0;
    for (std::size_t done = 0; done < m_reached.size(); ++done) {
        const Square square = m_reached[done];
        for (const Direction direction : allDirections) {
            const Square next = square.next(direction);
            if (keys.passes(maze.at(next)) && m_steps[next] == unreachable) {
                m_steps[next] = m_steps[square] + 1;
                m_reached.push_back(next);
            }
        }
    }
}

Distances::Distances(const Maze& maze, Square origin, KeyRing keys)
    : Distances(maze, std::vector{origin}, keys)
{}

std::vector<Square> Distances::routeTo(Square square) const
{
    std::vector<Square> route(to(square) + 1);
    for (int steps = to(square); steps >= 0; --steps) {
        route[steps] = square;
        const auto leadsBack = [&](Direction side) { return to(square.next(side)) == steps - 1; };
        if (steps > 0)
            square = square.next(*std::ranges::find_if(allDirections, leadsBack));
    }
    return route;
}

std::vector<Square> shortestRoute(const Maze& maze, Square from, Square to)
{
    std::map<Square, Square> towardsEnd{{to, to}};
    std::vector<Square> front{to};
    for (std::size_t done = 0; !towardsEnd.contains(from); ++done) {
        if (done == front.size())
            return {};
        for (const Direction side : allDirections) {
            const Square next = front[done].next(side);
            if (!maze.isWall(next) && towardsEnd.try_emplace(next, front[done]).second)
                front.push_back(next);
        }
    }
    std::vector<Square> route{from};
    while (route.back() != to)
        route.push_back(towardsEnd.at(route.back()));
    return route;
}

} // namespace raymaze
