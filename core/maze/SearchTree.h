#pragma once

#include "core/maze/Moves.h"

#include <algorithm>

namespace raymaze {

/// A breadth-first search through the states of a maze. There may be twenty million, so only the
/// frontier is listed. Each other state keeps just the move that first reached it, in one byte.
class SearchTree {
public:
    SearchTree(const MazeGraph& graph, MazeState root) : m_graph(graph), m_root(root), m_front{root}
    {
        arrivalAt(root).isReached = true;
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
            if (!to)
                continue;
            if (Arrival& arrival = arrivalAt(*to); !arrival.isReached) {
                arrival.isReached = 1;
                arrival.direction = unsigned(direction) & 3U;
                arrival.keysBefore = from.keys.bits & 31U;
                m_nextFront.push_back(*to);
            }
        }
    }

    /// Returns the root's square, followed by the square on which each move ends.
    std::vector<Square> routeTo(MazeState state) const
    {
        std::vector<Square> route{state.square};
        while (state != m_root) {
            const Arrival arrival = m_arrivals[state.layer()][state.square];
            const Square steppedOnto = m_graph.twinOf(state.square);
            state = {steppedOnto.next(opposite(Direction(arrival.direction))),
                     {arrival.keysBefore},
                     m_graph.barriersAcross(steppedOnto, state.barriers)};
            route.push_back(state.square);
        }
        std::ranges::reverse(route);
        return route;
    }

private:
    struct Arrival {
        std::uint8_t isReached : 1 = 0;
        std::uint8_t direction : 2 = 0;
        std::uint8_t keysBefore : 5 = 0;
    };

    Arrival& arrivalAt(MazeState state)
    {
        Grid<Arrival>& layer = m_arrivals[state.layer()];
        if (layer.width() == 0) [[unlikely]]
            layer = Grid<Arrival>(m_graph.maze().grid.width(), m_graph.maze().grid.height());
        return layer[state.square];
    }

    const MazeGraph& m_graph;
    MazeState m_root;
    /// A layer takes memory only once it is reached.
    std::array<Grid<Arrival>, MazeState::layers> m_arrivals;
    std::vector<MazeState> m_front;
    std::vector<MazeState> m_nextFront;
    std::size_t m_taken = 0;
    int m_depth = 0;
};

} // namespace raymaze
