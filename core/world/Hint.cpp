#include "core/world/Hint.h"

#include "core/maze/Solver.h"

namespace raymaze {

std::vector<Square> hintFrom(const Maze& maze, Square from, KeyRing keys)
{
    constexpr std::size_t longest = 11;
    std::vector<Square> trail;
    for (const Square square : solve(maze, from, keys).route) {
        trail.push_back(square);
        const auto key = keyColour(maze.at(square));
        if (trail.size() == longest || (key && !keys.has(*key)))
            break;
    }
    return trail;
}

} // namespace raymaze
