#include "core/maze/Distances.h"

#include <algorithm>
#include <map>

namespace raymaze {

Distances::Distances(const Maze& maze, const std::vector<Square>& origins, KeyRing keys)
    : m_graph(maze)
    , m_keys(keys)
    , m_steps(maze.grid.width(), maze.grid.height(), unreachable)
    , m_reached(origins)
{
    m_reached.reserve(std::size_t(maze.grid.width()) * maze.grid.height() / 2 + origins.size());
    for (const Square origin : origins)
        m_steps[origin] = 0;
    for (std::size_t done = 0; done < m_reached.size(); ++done) {
        const Square square = m_reached[done];
        for (const MazeMove& move : m_graph.movesFrom({square, keys, Barriers::ignored()})) {
            const Square next = move.to.square;
            if (m_steps[next] == unreachable) {
                m_steps[next] = m_steps[square] + 1;
                m_reached.push_back(next);
            }
        }
    }
}

Distances::Distances(const Maze& maze, Square origin, KeyRing keys)
    : Distances(maze, std::vector{origin}, keys)
{}

Square Distances::stepBefore(Square square) const
{
    const auto stepsTo = [this](Square reached) { return to(reached); };
    // Sorted by direction, so that the same one of several equal routes is always chosen.
    std::map<Direction, Square> arrivals;
    for (const Square nearer : std::ranges::equal_range(m_reached, to(square) - 1, {}, stepsTo)) {
        for (const MazeMove& move : m_graph.movesFrom({nearer, m_keys, Barriers::ignored()})) {
            if (move.to.square == square)
                arrivals.emplace(opposite(move.direction), nearer);
        }
    }
    return arrivals.begin()->second;
}

std::vector<Square> Distances::routeTo(Square square) const
{
    if (!reaches(square))
        return {};
    std::vector<Square> route{square};
    while (to(route.back()) > 0)
        route.push_back(stepBefore(route.back()));
    std::ranges::reverse(route);
    return route;
}

} // namespace raymaze
