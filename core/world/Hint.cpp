#include "core/world/Hint.h"

#include "core/maze/Solver.h"

namespace raymaze {

namespace {

/// A player who presses against a locked panel stands on its square, but on one side of it.
Square standingSquare(const Maze& maze, Vec2 position, KeyRing keys)
{
    const Square here = Square::at(position);
    if (canEnter(maze.at(here), keys))
        return here;
    const auto cost = [&](Direction side) {
        return std::pair(maze.isWall(here.next(side)), length(here.next(side).centre() - position));
    };
    return here.next(std::ranges::min(allDirections, {}, cost));
}

} // namespace

std::vector<Square> hintFrom(const Maze& maze, Vec2 from, KeyRing keys)
{
    constexpr std::size_t longest = 11;
    std::vector<Square> trail;
    for (const Square square : solve(maze, standingSquare(maze, from, keys), keys).route) {
        trail.push_back(square);
        const auto key = keyColour(maze.at(square));
        if (trail.size() == longest || (key && !keys.has(*key)))
            break;
    }
    return trail;
}

} // namespace raymaze
