#include "core/maze/Solver.h"

#include <algorithm>

namespace raymaze {
namespace {

/// A node of the search: being on a square with certain keys.
struct Visit {
    Square square;
    KeyRing keys;
    int previous = -1;
};

std::vector<Square> routeEndingAt(const std::vector<Visit>& visits, int last)
{
    std::vector<Square> route;
    for (int index = last; index >= 0; index = visits[index].previous)
        route.push_back(visits[index].square);
    std::ranges::reverse(route);
    return route;
}

} // namespace

Solution solve(const Maze& maze, Square start)
{
    static_assert(KeyRing::combinations <= 8, "one bit for each combination of keys");
    Grid<std::uint8_t> seenWith(maze.tiles.width(), maze.tiles.height());
    seenWith[start] = 1;

    Solution solution;
    std::vector<Visit> visits{{start, {}}};
    for (int index = 0; index < int(visits.size()); ++index) {
        const Visit visit = visits[index];
        solution.obtainable.bits |= visit.keys.bits;
        if (solution.route.empty() && maze.at(visit.square) == Tile::Exit)
            solution.route = routeEndingAt(visits, index);
        if (!solution.route.empty() && solution.obtainable == KeyRing::full())
            break;

        for (const Direction direction : allDirections) {
            const Square next = visit.square.next(direction);
            if (!visit.keys.passes(maze.at(next)))
                continue;
            const auto found = keyColour(maze.at(next));
            const KeyRing keys = found ? visit.keys.with(*found) : visit.keys;
            const auto mark = std::uint8_t(1 << keys.bits);
            if ((seenWith[next] & mark) == 0) {
                seenWith[next] |= mark;
                visits.push_back({next, keys, index});
            }
        }
    }
    return solution;
}

} // namespace raymaze
