#include "core/maze/Distances.h"
#include "core/maze/Moves.h"
#include "core/maze/Reach.h"
#include "core/validation/Checks.h"

#include <algorithm>

namespace raymaze {
namespace {

constexpr int noRegion = 0;

/// Numbers the parts that a maze falls into when one kind of door is shut. Mechanisms divide it
/// too, since they do not always let a player through.
Grid<int> regionsWithShut(const Maze& maze, KeyColour colour)
{
    const KeyRing otherKeys = KeyRing::full().without(colour);
    const auto isOpen = [&](Square square) {
        return canEnter(maze.at(square), otherKeys) &&
               specOf(maze.at(square)).group != SquareGroup::Mechanisms;
    };
    Grid<int> regions(maze.grid.width(), maze.grid.height(), noRegion);
    int region = noRegion;
    std::vector<Square> pending;
    for (const Square first : maze.grid.squares()) {
        if (regions[first] != noRegion || !isOpen(first))
            continue;
        regions[first] = ++region;
        pending.push_back(first);
        while (!pending.empty()) {
            const Square square = pending.back();
            pending.pop_back();
            for (const Direction side : allDirections) {
                if (const Square next = square.next(side);
                    isOpen(next) && regions[next] == noRegion) {
                    regions[next] = region;
                    pending.push_back(next);
                }
            }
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
    const Reach reach = Reach::from(maze, starts.front(), Reach::AtExit::GoOn);
    const KeyRing obtainable = reach.keys();
    // Searched only if something is out of reach.
    std::optional<Distances> ignoringDoors;
    const auto onlyDoorsBar = [&](const std::vector<Square>& squares) {
        if (!ignoringDoors)
            ignoringDoors.emplace(maze, starts);
        return std::ranges::any_of(squares, [&](Square s) { return ignoringDoors->reaches(s); });
    };

    for (const KeyColour colour : allKeyColours) {
        const std::vector<Square> keys = maze.find(keyOf(colour));
        if (obtainable.has(colour) || keys.empty() || maze.find(doorOf(colour)).empty())
            continue;
        if (maze.hasMechanisms())
            problems.push_back({Problem::Kind::KeyBarred, keys, colour});
        else
            problems.push_back(
                {onlyDoorsBar(keys) ? Problem::Kind::KeyBehindDoor : Problem::Kind::KeyWalledOff,
                 keys, colour});
    }

    const std::vector<Square> exits = maze.find(SquareKind::Exit);
    if (exits.empty() ||
        std::ranges::any_of(exits, [&](Square exit) { return reach.contains(exit); }))
        return;
    const auto isLocked = [&](Square square) {
        return !canEnter(maze.at(square), obtainable, Barriers::Ignored);
    };
    const std::vector<Square> way =
        onlyDoorsBar(exits) ? ignoringDoors->routeTo(*std::ranges::find_if(
                                  exits, [&](Square exit) { return ignoringDoors->reaches(exit); }))
                            : std::vector<Square>();
    if (const auto door = std::ranges::find_if(way, isLocked); door != way.end())
        problems.push_back({Problem::Kind::ExitLockedAway, {*door}, doorColour(maze.at(*door))});
    else
        problems.push_back(
            {maze.hasMechanisms() ? Problem::Kind::ExitBarred : Problem::Kind::ExitWalledOff,
             exits});
}

void checkDoorsBlock(const Maze& maze, Problems& problems)
{
    for (const KeyColour colour : allKeyColours) {
        if (maze.find(doorOf(colour)).empty())
            continue;
        const Grid<int> regions = regionsWithShut(maze, colour);
        const auto canBeWalkedRound = [&](Square square, SquareKind kind) {
            return kind == doorOf(colour) && joinsOneRegion(regions, square);
        };
        reportWhere(maze, problems, Problem::Kind::DoorCanBeWalkedRound, canBeWalkedRound, colour);
    }
}

} // namespace raymaze
