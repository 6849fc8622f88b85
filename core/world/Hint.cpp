#include "core/world/Hint.h"

#include "core/maze/Solver.h"

namespace raymaze {

std::vector<Square> hintFrom(const Maze& maze, MazeState state)
{
    constexpr std::size_t longest = 11;
    std::vector<Square> trail;
    for (const Square square : MazeGraph(maze).squaresTouched(solve(maze, state).route)) {
        trail.push_back(square);
        const SquareKind kind = maze.at(square);
        const auto key = keyColour(kind);
        const bool changesTheWay =
            (key && !state.keys.has(*key)) || isTeleporter(kind) || kind == SquareKind::Switch;
        if (trail.size() == longest || (changesTheWay && trail.size() > 1))
            break;
    }
    return trail;
}

} // namespace raymaze
