#include "core/maze/Solver.h"

#include <algorithm>

namespace raymaze {
namespace {

/// A node of the search: being on a square with certain keys.
struct Visit {
    Square square;
    KeyRing keys;
};

/// How the search first came to each square with each combination of keys. Four bits for each, so
/// that the largest maze stays in the processor's cache.
class Arrivals {
public:
    explicit Arrivals(const Maze& maze)
        : m_maze(maze), m_ways(maze.grid.width(), maze.grid.height())
    {}

    /// Returns whether the visit is new.
    bool add(Visit visit, Direction travel, bool tookKey)
    {
        if (wayTo(visit) != 0)
            return false;
        m_ways[visit.square] |= (reached | (tookKey ? withKey : 0) | unsigned(travel))
                                << shift(visit);
        return true;
    }

    std::vector<Square> routeTo(Visit visit, int steps) const
    {
        std::vector<Square> route(steps + 1);
        for (; steps >= 0; --steps) {
            route[steps] = visit.square;
            const unsigned way = wayTo(visit);
            if ((way & withKey) != 0)
                visit.keys.bits ^= KeyRing().with(keyColour(m_maze.at(visit.square)).value()).bits;
            visit.square = visit.square.next(opposite(Direction(way % withKey)));
        }
        return route;
    }

private:
    static_assert(KeyRing::combinations <= 8);
    static constexpr unsigned withKey = 4;
    static constexpr unsigned reached = 8;

    static int shift(Visit visit) { return 4 * visit.keys.bits; }
    unsigned wayTo(Visit visit) const { return m_ways[visit.square] >> shift(visit) & 15; }

    const Maze& m_maze;
    Grid<std::uint32_t> m_ways;
};

void stepOn(const Maze& maze, Visit visit, Arrivals& arrivals, std::vector<Visit>& front)
{
    for (const Direction direction : allDirections) {
        const Square square = visit.square.next(direction);
        if (!visit.keys.passes(maze.at(square)))
            continue;
        const auto found = keyColour(maze.at(square));
        const Visit next{square, found ? visit.keys.with(*found) : visit.keys};
        if (arrivals.add(next, direction, next.keys != visit.keys))
            front.push_back(next);
    }
}

} // namespace

Solution solve(const Maze& maze, Square start, KeyRing keys)
{
    Solution solution;
    Arrivals arrivals(maze);
    std::vector<Visit> front{{start, keys}};
    std::vector<Visit> nextFront;
    arrivals.add(front.front(), {}, false);
    for (int steps = 0; !front.empty(); ++steps) {
        for (const Visit visit : front) {
            solution.obtainable.bits |= visit.keys.bits;
            if (solution.route.empty() && maze.at(visit.square) == SquareKind::Exit)
                solution.route = arrivals.routeTo(visit, steps);
            if (!solution.route.empty() && solution.obtainable == KeyRing::full())
                return solution;
            stepOn(maze, visit, arrivals, nextFront);
        }
        front.swap(nextFront);
        nextFront.clear();
    }
    return solution;
}

} // namespace raymaze
