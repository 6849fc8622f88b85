#include "editor/maze/MazeFixes.h"

#include "core/maze/Distances.h"
#include "core/maze/Solver.h"
#include "editor/maze/MazeEdits.h"

namespace raymaze {
namespace {

/// Puts a piece as far from the start as a player can get, in a dead end if there is one.
void placeFarAway(Maze& maze, SquareKind kind)
{
    const std::vector<Square> starts = maze.find(SquareKind::Start);
    std::vector<Square> candidates =
        starts.empty() ? maze.find(SquareKind::Floor)
                       : Distances(maze, starts, solve(maze, starts.front()).obtainable).reached();
    std::erase_if(candidates, [&](Square square) {
        return maze.isWall(square) || holdsSomething(maze, square);
    });
    if (std::ranges::any_of(candidates, [&](Square square) { return isDeadEnd(maze, square); }))
        std::erase_if(candidates, [&](Square square) { return !isDeadEnd(maze, square); });
    if (candidates.empty())
        return;
    maze.removeAll(kind);
    maze.grid[candidates.back()] = kind;
}

void startOnFirstFloor(Maze& maze)
{
    if (const std::vector<Square> floor = maze.find(SquareKind::Floor); !floor.empty())
        place(maze, floor.front(), SquareKind::Start);
}

/// Puts the start on the farthest floor from which the exit can be reached without a key.
void startFarFromExit(Maze& maze)
{
    std::vector<Square> floor = Distances(maze, maze.find(SquareKind::Exit), KeyRing()).reached();
    std::erase_if(
        floor, [&](Square square) { return maze.isWall(square) || holdsSomething(maze, square); });
    if (!floor.empty())
        place(maze, floor.back(), SquareKind::Start);
}

/// Walls up the floor on the maze's edge. Pieces there stay, so that none is lost.
void fillGaps(Maze& maze)
{
    for (const Square square : maze.grid.squares()) {
        if (maze.grid.isOnEdge(square) && maze.at(square) == SquareKind::Floor)
            maze.grid[square] = SquareKind::Wall;
    }
}

void addWallAllRound(Maze& maze)
{
    if (std::max(maze.grid.width(), maze.grid.height()) + 2 <= Maze::maxSide) {
        Maze walled = copyArea(maze, areaOf(maze).adjusted(-1, -1, 1, 1));
        maze.grid = std::move(walled.grid);
        maze.things = std::move(walled.things);
    }
}

/// Counts the errors and the warnings, in that order.
std::pair<qsizetype, qsizetype> countProblems(const Maze& maze)
{
    const Problems problems = validate(maze);
    const qsizetype warnings = std::ranges::count_if(problems, &Problem::isWarning);
    return {std::ssize(problems) - warnings, warnings};
}

} // namespace

std::optional<Maze> MazeFix::appliedTo(const Maze& maze) const
{
    const auto before = countProblems(maze);
    for (const Edit& edit : ways) {
        Maze mended = maze;
        edit(mended);
        const auto after = countProblems(mended);
        if (isForWarning ? after < before : after.first < before.first)
            return mended;
    }
    return std::nullopt;
}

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
    case NoStart: return MazeFix{LIVE_TR("Add a start"), {startOnFirstFloor, startFarFromExit}};
    case NoExit:
        return MazeFix{LIVE_TR("Add an exit far from the start"), {farAway(SquareKind::Exit)}};
    case SeveralStarts:
    case SeveralExits:
        return MazeFix{LIVE_TR("Keep only the first"), {replaceBy(SquareKind::Floor, 1)}};
    case GapInOuterWall: return MazeFix{LIVE_TR("Close the wall"), {fillGaps, addWallAllRound}};

    case ModeHasNoRobots:
    case ModeHasNoCells:
    case RobotNearStart:
        return MazeFix{LIVE_TR("Remove them"), {replaceBy(SquareKind::Floor)}, problem.isWarning()};
    case DoorWithoutKey: return MazeFix{LIVE_TR("Add the key within reach"), {farAway(key)}};
    case KeyWalledOff:
    case KeyBarred:
    case KeyBehindDoor: return MazeFix{LIVE_TR("Move the key within reach"), {farAway(key)}};
    case TeleporterWithoutTwin:
        return problem.squares.size() > 2
                   ? MazeFix{LIVE_TR("Keep only the first two"), {replaceBy(SquareKind::Floor, 2)}}
                   : MazeFix{LIVE_TR("Remove it"), {replaceBy(SquareKind::Floor)}};
    case KeyWithoutDoor: return MazeFix{LIVE_TR("Remove it"), {replaceBy(SquareKind::Floor)}, true};
    case MisplacedThing:
        return MazeFix{LIVE_TR("Remove it"), {[squares = problem.squares](Maze& maze) {
                           for (const Square square : squares)
                               maze.things.erase(square);
                       }}};
    case EmptySign:
    case LockCannotBeSolved:
    case SecretNeeded:
    case TooManyStates:
    case SealOutOfReach:
    case TooManySeals:
    case CrampedBoss:
    case ExitBarred:
    case CanGetStranded:
    case ExitWalledOff:
    case ExitLockedAway:
    case DoorCanBeWalkedRound: break;
    }
    return std::nullopt;
}

} // namespace raymaze
