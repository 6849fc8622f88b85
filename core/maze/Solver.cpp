#include "core/maze/Solver.h"

#include "core/maze/Moves.h"

#include <algorithm>
#include <deque>

namespace raymaze {

namespace {

/// The states that a breadth-first search has reached, in the order of their arrival.
class SearchTree {
public:
    SearchTree(const Maze& maze, MazeState root)
        : m_keyRingsSeen(maze.grid.width(), maze.grid.height())
    {
        add(root, noParent);
    }

    int size() const { return int(m_nodes.size()); }
    MazeState stateAt(int node) const { return m_nodes[node].state; }

    /// Ignores a state that has been reached before.
    void add(MazeState state, int parent)
    {
        const auto bit = std::uint8_t(1 << state.keys.bits);
        std::uint8_t& seen = m_keyRingsSeen[state.square];
        if ((seen & bit) != 0)
            return;
        seen |= bit;
        m_nodes.push_back({state, parent});
    }

    std::vector<Square> routeTo(int node) const
    {
        std::vector<Square> route;
        for (; node != noParent; node = m_nodes[node].parent)
            route.push_back(m_nodes[node].state.square);
        std::ranges::reverse(route);
        return route;
    }

private:
    static constexpr int noParent = -1;
    static_assert(KeyRing::combinations <= 8);

    struct Node {
        MazeState state;
        int parent;
    };

    std::deque<Node> m_nodes;
    /// One bit for each combination of keys, so that a large maze stays in the processor's cache.
    Grid<std::uint8_t> m_keyRingsSeen;
};

} // namespace

Solution solve(const Maze& maze, Square start, KeyRing keys)
{
    Solution solution;
    SearchTree tree(maze, {start, keys});
    for (int node = 0; node < tree.size(); ++node) {
        const MazeState state = tree.stateAt(node);
        solution.obtainable.bits |= state.keys.bits;
        if (solution.route.empty() && maze.at(state.square) == SquareKind::Exit)
            solution.route = tree.routeTo(node);
        if (!solution.route.empty() && solution.obtainable == KeyRing::full())
            break;
        for (const MazeMove& move : movesFrom(maze, state))
            tree.add(move.to, node);
    }
    return solution;
}

int routeStepsOf(const Maze& maze)
{
    return int(solve(maze, maze.find(SquareKind::Start).front()).route.size()) - 1;
}

} // namespace raymaze
