#include "editor/maze/MazeFixes.h"

#include "core/maze/Distances.h"
#include "core/maze/Solver.h"
#include "core/wording/LiveText.h"
#include "editor/maze/MazeEdits.h"

namespace raymaze {
namespace {

/// Puts a tile as far from the start as a player can get, in a dead end if there is one.
void placeFarAway(Maze& maze, SquareKind kind)
{
    const std::vector<Square> starts = maze.find(SquareKind::Start);
    std::vector<Square> candidates =
        starts.empty() ? maze.find(SquareKind::Floor)
                       : Distances(maze, starts, solve(maze, starts.front()).obtainable).reached();
    std::erase_if(candidates, [&](Square square) { return maze.at(square) != SquareKind::Floor; });
    if (std::ranges::any_of(candidates, [&](Square square) { return isDeadEnd(maze, square); }))
        std::erase_if(candidates, [&](Square square) { return !isDeadEnd(maze, square); });
    if (candidates.empty())
        return;
    for (const Square old : maze.find(kind))
        maze.grid[old] = SquareKind::Floor;
    maze.grid[candidates.back()] = kind;
}

void addStart(Maze& maze)
{
    const std::vector<Square> floor = maze.find(SquareKind::Floor);
    place(maze, floor.empty() ? Square{1, 1} : floor.front(), SquareKind::Start);
}

} // namespace

std::optional<MazeFix> MazeFixes::of(const Problem& problem)
{
    using enum Problem::Kind;
    const auto replaceBy = [&](SquareKind kind, std::size_t kept = 0) {
        return [squares = problem.squares, kind, kept](Maze& maze) {
            for (std::size_t index = kept; index < squares.size(); ++index)
                place(maze, squares[index], kind);
        };
    };
    const auto farAway = [](SquareKind kind) {
        return [kind](Maze& maze) { placeFarAway(maze, kind); };
    };
    const SquareKind key = keyOf(problem.colour.value_or(KeyColour{}));
    switch (problem.kind) {
    case NoStart: return MazeFix{LIVE_TR("Add a start"), addStart};
    case NoExit:
        return MazeFix{LIVE_TR("Add an exit far from the start"), farAway(SquareKind::Exit)};
    case SeveralStarts:
    case SeveralExits:
        return MazeFix{LIVE_TR("Keep only the first"), replaceBy(SquareKind::Floor, 1)};
    case GapInOuterWall: return MazeFix{LIVE_TR("Close the wall"), replaceBy(SquareKind::Wall)};

    case ModeHasNoRobots:
    case ModeHasNoCells:
    case RobotNearStart: return MazeFix{LIVE_TR("Remove them"), replaceBy(SquareKind::Floor)};
    case DoorWithoutKey: return MazeFix{LIVE_TR("Add the key within reach"), farAway(key)};
    case KeyWalledOff:
    case KeyBarred:
    case KeyBehindDoor: return MazeFix{LIVE_TR("Move the key within reach"), farAway(key)};
    case TeleporterWithoutTwin:
        return problem.squares.size() > 2
                   ? MazeFix{LIVE_TR("Keep only the first two"), replaceBy(SquareKind::Floor, 2)}
                   : MazeFix{LIVE_TR("Remove it"), replaceBy(SquareKind::Floor)};
    case ExitBarred:
    case CanGetStranded:
    case ExitWalledOff:
    case ExitLockedAway:
    case DoorCanBeWalkedRound: break;
    }
    return std::nullopt;
}

} // namespace raymaze
