#include "core/maze/Moves.h"

namespace raymaze {

MazeGraph::MazeGraph(const Maze& maze, const std::set<Square>& shut)
    : m_maze(maze), m_grid(&maze.grid)
{
    std::ranges::transform(allTeleporters, m_teleporters.begin(),
                           [&maze](SquareKind kind) { return maze.find(kind); });
    for (const auto& [square, thing] : maze.things) {
        if (!specOf(thing.kind).isDoor || !maze.canHold(thing.kind, square))
            continue;
        if (m_grid != &m_replaced) {
            m_replaced = maze.grid;
            m_grid = &m_replaced;
        }
        m_replaced[square] = shut.contains(square) ? SquareKind::Wall : SquareKind::Floor;
    }
}

std::vector<Square> MazeGraph::squaresTouched(const std::vector<Square>& route) const
{
    std::vector<Square> squares;
    for (const Square square : route) {
        if (!squares.empty() && twinOf(square) != square)
            squares.push_back(twinOf(square));
        squares.push_back(square);
    }
    return squares;
}

} // namespace raymaze
