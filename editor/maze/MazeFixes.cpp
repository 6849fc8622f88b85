#include "editor/maze/MazeFixes.h"

#include "core/maze/Distances.h"
#include "core/maze/Solver.h"
#include "editor/maze/MazeEdits.h"

namespace raymaze {
namespace {

/// Puts a tile as far from the start as a player can get, in a dead end if there is one.
void placeFarAway(Maze& maze, Tile tile)
{
    const std::vector<Square> starts = maze.find(Tile::Start);
    std::vector<Square> candidates =
        starts.empty() ? maze.find(Tile::Floor)
                       : Distances(maze, starts, solve(maze, starts.front()).obtainable).reached();
    std::erase_if(candidates, [&](Square square) { return maze.at(square) != Tile::Floor; });
    if (std::ranges::any_of(candidates, [&](Square square) { return isDeadEnd(maze, square); }))
        std::erase_if(candidates, [&](Square square) { return !isDeadEnd(maze, square); });
    if (candidates.empty())
        return;
    for (const Square old : maze.find(tile))
        maze.tiles[old] = Tile::Floor;
    maze.tiles[candidates.back()] = tile;
}

void addStart(Maze& maze)
{
    const std::vector<Square> floor = maze.find(Tile::Floor);
    place(maze, floor.empty() ? Square{1, 1} : floor.front(), Tile::Start);
}

} // namespace

std::optional<MazeFix> MazeFixes::of(const Problem& problem)
{
    using enum Problem::Kind;
    const auto replaceBy = [&](Tile tile, std::size_t kept = 0) {
        return [squares = problem.squares, tile, kept](Maze& maze) {
            for (std::size_t index = kept; index < squares.size(); ++index)
                place(maze, squares[index], tile);
        };
    };
    const auto farAway = [](Tile tile) { return [tile](Maze& maze) { placeFarAway(maze, tile); }; };
    const Tile key = keyTile(problem.colour.value_or(KeyColour{}));
    switch (problem.kind) {
    case NoStart: return MazeFix{tr("Add a start"), addStart};
    case NoExit: return MazeFix{tr("Add an exit far from the start"), farAway(Tile::Exit)};
    case SeveralStarts:
    case SeveralExits: return MazeFix{tr("Keep only the first"), replaceBy(Tile::Floor, 1)};
    case GapInOuterWall: return MazeFix{tr("Close the wall"), replaceBy(Tile::Wall)};
    case KeysInRobotsMaze:
    case RobotsInExploreMaze:
    case CellsInExploreMaze:
    case RobotNearStart: return MazeFix{tr("Remove them"), replaceBy(Tile::Floor)};
    case DoorWithoutKey: return MazeFix{tr("Add the key within reach"), farAway(key)};
    case KeyWalledOff:
    case KeyBehindDoor: return MazeFix{tr("Move the key within reach"), farAway(key)};
    case ExitWalledOff:
    case ExitLockedAway:
    case DoorCanBeWalkedRound: break;
    }
    return std::nullopt;
}

} // namespace raymaze
