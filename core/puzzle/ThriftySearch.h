#pragma once

#include "core/maze/Moves.h"

#include <bitset>
#include <vector>

namespace raymaze {

/// A move of a route, with what it uses: a piece, a key that it takes, or only floor.
struct RouteStep {
    Square square;
    SquareKind kind = SquareKind::Floor;
    Channel channel = Channel::First;
};

/// Finds the route that takes the fewest keys, flips, teleports and gates. It searches breadth
/// first, but puts off each such move until walking finds nothing new. Returns no steps if no exit
/// can be reached.
///
/// `forEachMove(state, add)` calls `add(to, step)` for each move. The route ends with a step of the
/// kind Exit.
template <typename Moves>
std::vector<RouteStep> thriftiestRoute(int width, int height, Square start, Moves forEachMove)
{
    struct Visit {
        MazeState state;
        RouteStep step;
        int previous = -1;
    };
    Grid<std::bitset<MazeState::layers>> isVisited(width, height);
    std::vector<Visit> visits;
    const auto add = [&](const Visit& visit) {
        if (isVisited[visit.state.square][visit.state.layer()])
            return;
        isVisited[visit.state.square][visit.state.layer()] = true;
        visits.push_back(visit);
    };

    std::vector<Visit> putOff{{{start}, {start}}};
    for (int index = 0; !putOff.empty();) {
        std::ranges::for_each(putOff, add);
        putOff.clear();
        for (; index < std::ssize(visits); ++index) {
            if (visits[index].step.kind == SquareKind::Exit) {
                std::vector<RouteStep> route;
                for (int back = index; back >= 0; back = visits[back].previous)
                    route.push_back(visits[back].step);
                std::ranges::reverse(route);
                return route;
            }
            const MazeState from = visits[index].state;
            forEachMove(from, [&](MazeState to, RouteStep step) {
                if (to.layer() != from.layer() || isTeleporter(step.kind) || specOf(step.kind).gate)
                    putOff.push_back({to, step, index});
                else
                    add({to, step, index});
            });
        }
    }
    return {};
}

} // namespace raymaze
