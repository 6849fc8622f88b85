#include "core/world/Hint.h"

#include "core/world/World.h"

namespace raymaze {

std::vector<Square> hintFor(const World& world)
{
    const Maze& maze = *world.maze;
    constexpr std::size_t longest = 11;
    std::vector<Square> trail;
    for (const Square square : MazeGraph(maze).squaresTouched(world.remainingRoute())) {
        trail.push_back(square);
        const SquareKind kind = maze.at(square);
        const auto key = keyColour(kind);
        const bool changesTheWay = (key && !world.keys.has(*key)) || isTeleporter(kind) ||
                                   kind == SquareKind::Switch || world.seals.contains(square);
        if (trail.size() == longest || (changesTheWay && trail.size() > 1))
            break;
    }
    return trail;
}

} // namespace raymaze
