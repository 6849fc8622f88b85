#pragma once

#include "core/maze/Moves.h"

#include <algorithm>
#include <vector>

namespace raymaze {

/// The states that a breadth-first search has reached, in the order of their arrival.
class SearchTree {
public:
    SearchTree(const MazeGraph& graph, MazeState root) : m_graph(graph), m_reached(graph.maze())
    {
        add(root, noParent);
    }

    int size() const { return int(m_nodes.size()); }
    MazeState stateAt(int node) const { return m_nodes[node].state; }
    /// -1 for the root.
    int parentOf(int node) const { return m_nodes[node].parent; }
    const StateSet& reached() const { return m_reached; }

    /// Adds the states that are one move from a node's, and new.
    void expand(int node)
    {
        const MazeState from = stateAt(node);
        for (const Direction direction : allDirections) {
            if (const std::optional<MazeState> to = m_graph.move(from, direction))
                add(*to, node);
        }
    }

    /// Where each move ends, after the root's square.
    std::vector<Square> routeTo(int node) const
    {
        std::vector<Square> route;
        for (; node != noParent; node = parentOf(node))
            route.push_back(stateAt(node).square);
        std::ranges::reverse(route);
        return route;
    }

private:
    static constexpr int noParent = -1;

    struct Node {
        MazeState state;
        int parent;
    };

    Q_ALWAYS_INLINE void add(MazeState state, int parent)
    {
        if (m_reached.insert(state))
            m_nodes.push_back({state, parent});
    }

    const MazeGraph& m_graph;
    std::vector<Node> m_nodes;
    StateSet m_reached;
};

} // namespace raymaze
