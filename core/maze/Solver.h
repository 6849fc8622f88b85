#pragma once

#include "core/maze/Reach.h"

#include <algorithm>
#include <vector>

namespace raymaze {

/// A breadth-first search through the states of a maze. The largest maze has sixteen million
/// states, so only the frontier is listed. Each other state keeps just the move that first reached
/// it, in one byte.
class SearchTree {
public:
    SearchTree(const MazeGraph& graph, MazeState root)
        : m_graph(graph)
        , m_root(root)
        , m_reached(graph.maze().grid.width(), graph.maze().grid.height())
        , m_arrivals(graph.maze().grid.width(), graph.maze().grid.height())
        , m_front{root}
    {
        m_reached[root.square] = root.layerBit();
    }

    /// Takes the next state from the queue, the nearest first.
    std::optional<MazeState> take()
    {
        if (m_taken == m_front.size()) {
            if (m_nextFront.empty())
                return std::nullopt;
            m_front.swap(m_nextFront);
            m_nextFront.clear();
            m_taken = 0;
            ++m_depth;
        }
        return m_front[m_taken++];
    }

    /// Returns the number of moves from the root to the state that was taken last.
    int depth() const { return m_depth; }

    /// Queues the unvisited neighbours of the state that was taken last.
    void expand()
    {
        const MazeState from = m_front[m_taken - 1];
        for (const Direction direction : allDirections) {
            const std::optional<MazeState> to = m_graph.move(from, direction);
            if (!to || (m_reached[to->square] & to->layerBit()) != 0)
                continue;
            m_reached[to->square] |= to->layerBit();
            m_arrivals[to->square][to->layer()] = Arrival(from.layer() * sides + int(direction));
            m_nextFront.push_back(*to);
        }
    }

    /// Returns the root's square, followed by the square on which each move ends.
    std::vector<Square> routeTo(MazeState state) const
    {
        std::vector<Square> route{state.square};
        while (state != m_root) {
            const Arrival arrival = m_arrivals[state.square][state.layer()];
            const Square steppedOnto = m_graph.twinOf(state.square);
            state = MazeState::inLayer(steppedOnto.next(opposite(Direction(arrival % sides))),
                                       arrival / sides);
            route.push_back(state.square);
        }
        std::ranges::reverse(route);
        return route;
    }

private:
    /// The layer that a move came from, and its direction.
    using Arrival = std::uint8_t;
    static constexpr int sides = allDirections.size();

    const MazeGraph& m_graph;
    MazeState m_root;
    /// A bit for each layer. It is separate from the arrivals so that it fits in the CPU's cache.
    Grid<std::uint16_t> m_reached;
    Grid<std::array<Arrival, MazeState::layers>> m_arrivals;
    std::vector<MazeState> m_front;
    std::vector<MazeState> m_nextFront;
    std::size_t m_taken = 0;
    int m_depth = 0;
};

/// What a simulated player achieves who takes every key and opens every door that they can.
struct Solution {
    /// The shortest way to an exit, key detours included: the start, and where each move ends.
    /// Empty if there is none.
    std::vector<Square> route;
    /// Every key that the player can reach.
    KeyRing obtainable;
};

Solution solve(const Maze& maze, MazeState from);

inline Solution solve(const Maze& maze, Square start)
{
    return solve(maze, MazeState{start});
}

/// Counts the fewest moves to each square. An unreachable square gets a negative number.
Grid<int> firstArrivals(const Maze& maze, Square start);

/// Returns the shortest route from the start, or an empty one unless there is exactly one start.
std::vector<Square> shortestRouteOf(const Maze& maze);

/// Counts the steps of the shortest route, with its detours for keys. The maze must be playable.
int routeStepsOf(const Maze& maze);

/// The states in which a player is stranded: they can be reached, but lead to no exit.
class Stranding {
public:
    Stranding(const Maze& maze, Square start);

    bool isStranded(MazeState state) const
    {
        return m_reached.contains(state) && !m_winning.contains(state);
    }

    /// Returns a shortest route to a stranded state, if any. The maze must be the same one.
    std::vector<Square> wayIn(const Maze& maze) const;

private:
    Square m_start;
    Reach m_reached;
    Reach m_winning;
};

} // namespace raymaze
