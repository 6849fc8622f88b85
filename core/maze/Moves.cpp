#include "core/maze/Moves.h"

namespace raymaze {

MazeGraph::MazeGraph(const Maze& maze) : m_maze(maze)
{
    std::ranges::transform(allTeleporters, m_teleporters.begin(),
                           [&maze](SquareKind kind) { return maze.find(kind); });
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
