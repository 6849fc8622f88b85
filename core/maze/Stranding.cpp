#include "core/maze/Stranding.h"

#include "core/maze/SearchTree.h"

namespace raymaze {

Stranding::Stranding(const Maze& maze, Square start) : m_reached(maze), m_winning(maze)
{
    const MazeGraph graph(maze);
    SearchTree tree(graph, {start});
    std::vector<MazeState> won;
    for (int node = 0; node < tree.size(); ++node) {
        if (maze.at(tree.stateAt(node).square) == SquareKind::Exit)
            won.push_back(tree.stateAt(node));
        else
            tree.expand(node);
    }
    m_reached = tree.reached();
    markWinning(graph, std::move(won));
    for (int node = 0; node < tree.size() && m_wayIn.empty(); ++node) {
        if (!m_winning.contains(tree.stateAt(node)))
            m_wayIn = tree.routeTo(node);
    }
}

// Backwards from the exit. To store no list of moves, it guesses the few states that a move may
// have come from, and asks the graph.
void Stranding::markWinning(const MazeGraph& graph, std::vector<MazeState> pending)
{
    for (const MazeState state : pending)
        m_winning.insert(state);
    while (!pending.empty()) {
        const MazeState state = pending.back();
        pending.pop_back();
        const Square steppedOnto = graph.twinOf(state.square);
        const SquareKind kind = graph.maze().at(steppedOnto);
        const Barriers barriers =
            kind == SquareKind::Switch ? flipped(state.barriers) : state.barriers;
        const auto tryKeys = [&](KeyRing keys) {
            for (const Direction direction : allDirections) {
                const MazeState before{steppedOnto.next(opposite(direction)), keys, barriers};
                if (isStranded(before) && graph.move(before, direction) == state) {
                    m_winning.insert(before);
                    pending.push_back(before);
                }
            }
        };
        tryKeys(state.keys);
        if (const std::optional<KeyColour> key = keyColour(kind))
            tryKeys(state.keys.without(*key));
    }
}

} // namespace raymaze
