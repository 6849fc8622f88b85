#include "core/maze/Stranding.h"

#include "core/maze/SearchTree.h"

namespace raymaze {

Stranding::Stranding(const Maze& maze, Square start)
    : m_start(start)
    , m_reached(Reach::from(maze, start, Reach::AtExit::Stop))
    , m_winning(m_reached.thatLeadToAnExit(maze))
{}

std::vector<Square> Stranding::wayIn(const Maze& maze) const
{
    if (m_winning == m_reached)
        return {};
    const MazeGraph graph(maze);
    SearchTree tree(graph, {m_start});
    while (const std::optional<MazeState> state = tree.take()) {
        if (isStranded(*state))
            return tree.routeTo(*state);
        if (maze.at(state->square) != SquareKind::Exit)
            tree.expand();
    }
    return {};
}

} // namespace raymaze
