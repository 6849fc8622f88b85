#include "core/maze/Distances.h"
#include "core/maze/Solver.h"
#include "core/validation/Checks.h"

#include <algorithm>

namespace raymaze {
namespace {

constexpr int noRegion = 0;

/// Numbers the parts that a maze falls into when one kind of door is shut.
Grid<int> regionsWithShut(const Maze& maze, SquareKind door)
{
    Grid<int> regions(maze.grid.width(), maze.grid.height(), noRegion);
    int count = 0;
    std::vector<Square> pending;
    const auto claim = [&](Square square, int region) {
        if (maze.isWall(square) || maze.at(square) == door || regions[square] != noRegion)
            return;
        regions[square] = region;
        pending.push_back(square);
    };
    for (const Square first : maze.grid.squares()) {
        claim(first, ++count);
        while (!pending.empty()) {
            const Square square = pending.back();
            pending.pop_back();
            for (const Direction side : allDirections)
                claim(square.next(side), count);
        }
    }
    return regions;
}

/// A door divides if its open sides lie in different regions. With fewer than two open sides there
/// is nothing to walk round.
bool joinsOneRegion(const Grid<int>& regions, Square door)
{
    std::vector<int> sides;
    for (const Direction side : allDirections) {
        if (const int region = regions.valueOr(door.next(side), noRegion); region != noRegion)
            sides.push_back(region);
    }
    return sides.size() > 1 && std::ranges::count(sides, sides.front()) == std::ssize(sides);
}

} // namespace

void checkDoorsHaveKeys(const Maze& maze, Problems& problems)
{
    if (maze.mode != Mode::Explore)
        return;
    for (const KeyColour colour : allKeyColours) {
        std::vector<Square> doors = maze.find(doorOf(colour));
        if (!doors.empty() && maze.find(keyOf(colour)).empty())
            problems.push_back({Problem::Kind::DoorWithoutKey, std::move(doors), colour});
    }
}

void checkSolvable(const Maze& maze, Problems& problems)
{
    const std::vector<Square> starts = maze.find(SquareKind::Start);
    if (starts.size() != 1)
        return;
    const Solution solution = solve(maze, starts.front());
    // Searched only if something is out of reach.
    std::optional<Distances> ignoringDoors;
    const auto onlyDoorsBar = [&](const std::vector<Square>& squares) {
        if (!ignoringDoors)
            ignoringDoors.emplace(maze, starts);
        return std::ranges::any_of(squares, [&](Square s) { return ignoringDoors->reaches(s); });
    };

    for (const KeyColour colour : allKeyColours) {
        const std::vector<Square> keys = maze.find(keyOf(colour));
        if (solution.obtainable.has(colour) || keys.empty() || maze.find(doorOf(colour)).empty())
            continue;
        problems.push_back(
            {onlyDoorsBar(keys) ? Problem::Kind::KeyBehindDoor : Problem::Kind::KeyWalledOff, keys,
             colour});
    }

    const std::vector<Square> exits = maze.find(SquareKind::Exit);
    if (!solution.route.empty() || exits.empty())
        return;
    if (!onlyDoorsBar(exits)) {
        problems.push_back({Problem::Kind::ExitWalledOff, exits});
        return;
    }
    for (const Square square : ignoringDoors->routeTo(exits.front())) {
        if (!solution.obtainable.passes(maze.at(square))) {
            problems.push_back(
                {Problem::Kind::ExitLockedAway, {square}, doorColour(maze.at(square))});
            return;
        }
    }
}

void checkDoorsBlock(const Maze& maze, Problems& problems)
{
    for (const KeyColour colour : allKeyColours) {
        if (maze.find(doorOf(colour)).empty())
            continue;
        const Grid<int> regions = regionsWithShut(maze, doorOf(colour));
        const auto canBeWalkedRound = [&](Square square, SquareKind kind) {
            return kind == doorOf(colour) && joinsOneRegion(regions, square);
        };
        reportWhere(maze, problems, Problem::Kind::DoorCanBeWalkedRound, canBeWalkedRound, colour);
    }
}

} // namespace raymaze
