#include "core/explore/Explore.h"

#include "core/maze/Distances.h"

#include <algorithm>

namespace raymaze {
namespace {

/// A dead end off the route to the exit.
struct SideEnd {
    Square square;
    int fork = 0;  ///< the step of the route at which its branch leaves
    int depth = 0; ///< its steps from there
};

std::vector<SideEnd> sideEnds(const Maze& maze, const Distances& fromStart,
                              const std::vector<Square>& route)
{
    const Distances fromRoute(maze, route);
    std::vector<SideEnd> ends;
    for (const Square square : fromRoute.reached()) {
        const int depth = fromRoute.to(square);
        if (depth > 0 && isDeadEnd(maze, square))
            ends.push_back({square, fromStart.to(square) - depth, depth});
    }
    return ends;
}

/// Chooses a key's place: the deepest dead end that forks off between two steps of the route. It is
/// usually out of sight of the route, but never so deep that fetching the key outweighs the level.
std::optional<Square> hidingPlace(const std::vector<SideEnd>& shallowestFirst, int from, int to,
                                  int maxDepth)
{
    std::optional<Square> place;
    for (const SideEnd& end : shallowestFirst) {
        if (end.fork > from && end.fork < to && end.depth >= 2 * squaresPerCell &&
            end.depth <= maxDepth)
            place = end.square;
    }
    return place;
}

/// Spreads doors along the route, moving each onward until a hiding place lies before it.
/// Fails if one would have to move more than half the way to the next.
bool placeDoors(Maze& maze, int count, int fewestSideEnds = 0)
{
    const Distances fromStart(maze, maze.find(SquareKind::Start));
    const std::vector<Square> route = fromStart.routeTo(maze.find(SquareKind::Exit).front());
    const std::vector<SideEnd> ends = sideEnds(maze, fromStart, route);
    if (std::ssize(ends) < fewestSideEnds)
        return false;
    const int spacing = int(route.size()) / (count + 1);

    int previousDoor = -1;
    for (int index = 0; index < count; ++index) {
        // Odd steps are the passages between cells, which have a wall on either side.
        int door = (index + 1) * spacing | 1;
        const int latest = door + spacing / 2;
        const int longerSide = std::max(maze.grid.width(), maze.grid.height());
        std::optional<Square> key = hidingPlace(ends, previousDoor, door, longerSide);
        while (!key) {
            door += squaresPerCell;
            if (door > latest || door + 1 >= std::ssize(route))
                return false;
            key = hidingPlace(ends, previousDoor, door, longerSide);
        }
        maze.grid[*key] = keyOf(allKeyColours[index]);
        maze.grid[route[door]] = doorOf(allKeyColours[index]);
        previousDoor = door;
    }
    return true;
}

} // namespace

int exploreLevelCells(int level)
{
    return std::min(level, 22) + 4;
}

Maze exploreLevel(int level)
{
    const int cells = exploreLevelCells(level);
    const int doors = std::min((level - 1) / 2, int(allKeyColours.size()));
    Random seeds(RandomStream::ExploreLevels, Seed(level));
    while (true) {
        Maze maze = generateMaze(cells, seeds.next());
        // A small maze is often little more than one winding corridor.
        if (placeDoors(maze, doors, cells / 2 + 1))
            return maze;
    }
}

std::optional<Maze> generateExploreMaze(Layout layout, int doors)
{
    // A large maze that fails a few times would fail always, and take long over it.
    const int attempts = std::clamp(3'000'000 / (layout.cellsWide * layout.cellsHigh), 1, 300);
    for (int attempt = 0; attempt < attempts; ++attempt, layout.seed += 0x9E3779B9U) {
        Maze maze = generateTree(layout);
        if (placeDoors(maze, doors) && openUp(maze, layout))
            return maze;
    }
    return std::nullopt;
}

} // namespace raymaze
