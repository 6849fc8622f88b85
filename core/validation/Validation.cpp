#include "core/validation/Validation.h"

#include "core/maze/Distances.h"
#include "core/maze/Solver.h"
#include "core/robots/RobotsLevels.h"
#include "core/uncanny/Definitions.h"

#include <algorithm>

namespace raymaze {
namespace {

/// Adds a problem for the squares that have a fault, if any has.
template <typename Predicate>
void reportWhere(const Maze& maze, Problems& problems, Problem::Kind kind, Predicate hasFault,
                 std::optional<KeyColour> colour = {})
{
    std::vector<Square> squares;
    for (const Square square : maze.grid.squares()) {
        if (hasFault(square, maze.grid[square]))
            squares.push_back(square);
    }
    if (!squares.empty())
        problems.push_back({kind, std::move(squares), colour});
}

void checkStartAndExit(const Maze& maze, Problems& problems)
{
    const auto expectOne = [&](SquareKind kind, Problem::Kind none, Problem::Kind several) {
        std::vector<Square> squares = maze.find(kind);
        if (squares.size() != 1)
            problems.push_back({squares.empty() ? none : several, std::move(squares)});
    };
    expectOne(SquareKind::Start, Problem::Kind::NoStart, Problem::Kind::SeveralStarts);
    expectOne(SquareKind::Exit, Problem::Kind::NoExit, Problem::Kind::SeveralExits);
}

void checkOuterWall(const Maze& maze, Problems& problems)
{
    reportWhere(maze, problems, Problem::Kind::GapInOuterWall, [&](Square square, SquareKind kind) {
        return maze.grid.isOnEdge(square) && specOf(kind).solidity != Solidity::Solid;
    });
}

void checkSquaresSuitMode(const Maze& maze, Problems& problems)
{
    if (specOf(maze.mode).hasRobots)
        return;
    const std::set<Square> things = maze.findThings(&ThingSpec::needsRobots);
    reportWhere(maze, problems, Problem::Kind::ModeHasNoRobots,
                [&things](Square square, SquareKind kind) {
                    return specOf(kind).group == SquareGroup::Robots || things.contains(square);
                });
    reportWhere(maze, problems, Problem::Kind::ModeHasNoCells,
                [](Square, SquareKind kind) { return specOf(kind).group == SquareGroup::Cells; });
}

void checkRobotsKeepAway(const Maze& maze, Problems& problems)
{
    if (!specOf(maze.mode).hasRobots)
        return;
    // A robot behind a door, a secret or a barrier is no threat until the player lets it out.
    Maze shut{maze.grid};
    for (const Square square : maze.find(SquareKind::ShutBarrier))
        shut.grid[square] = SquareKind::Wall;
    for (const Square square : maze.find(ThingKind::Lock))
        shut.grid[square] = SquareKind::Wall;
    const Distances walk(shut, maze.find(SquareKind::Start), {});
    reportWhere(maze, problems, Problem::Kind::RobotNearStart, [&](Square square, SquareKind) {
        return walk.reaches(square) && walk.to(square) <= robotFreeSteps &&
               maze.contentsOf(square).robot();
    });
}

void checkTeleporters(const Maze& maze, Problems& problems)
{
    for (const SquareKind kind : allTeleporters) {
        if (std::vector<Square> ends = maze.find(kind); !ends.empty() && ends.size() != 2)
            problems.push_back({Problem::Kind::TeleporterWithoutTwin, std::move(ends)});
    }
}

/// Returns a way into a state from which the exit cannot be reached, if there is one.
std::vector<Square> wayToStranding(const Maze& maze, Square start)
{
    const MazeGraph graph(maze);
    return graph.squaresTouched(Stranding(graph, start).wayIn(graph));
}

void checkStranding(const Maze& maze, Problems& problems)
{
    const std::vector<Square> starts = maze.find(SquareKind::Start);
    if (starts.size() != 1 || !maze.hasMechanisms())
        return;
    std::vector<Square> way = wayToStranding(maze, starts.front());
    // To leave a seal behind for good is to be stranded too, so each stands in for the exit in
    // turn.
    for (const Square seal : isPlayable(problems) ? maze.seals() : std::set<Square>()) {
        if (!way.empty())
            break;
        Maze toSeal = maze;
        toSeal.removeAll(SquareKind::Exit);
        for (const Square other : maze.seals())
            toSeal.things.erase(other);
        toSeal.grid[seal] = SquareKind::Exit;
        way = wayToStranding(toSeal, starts.front());
    }
    // To be stranded from the start is an error, which another check reports.
    if (way.size() > 1)
        problems.push_back(
            {.kind = Problem::Kind::CanGetStranded, .squares = {way.back()}, .way = way});
}

constexpr int noRegion = 0;

/// Numbers the parts that a maze falls into when one kind of door is shut. Mechanisms and locks
/// divide it too, since they do not always let a player through.
Grid<int> regionsWithShut(const Maze& maze, KeyColour colour)
{
    const KeyRing otherKeys = KeyRing::full().without(colour);
    const auto isOpen = [&](Square square) {
        return !maze.isWall(square) && !isLockedAgainst(maze.at(square), otherKeys) &&
               !maze.has(ThingKind::Lock, square) &&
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

/// Checks whether a door can be walked round: it has several open sides, all in one region.
bool joinsOneRegion(const Grid<int>& regions, Square door)
{
    std::vector<int> sides;
    for (const Direction side : allDirections) {
        if (const int region = regions.valueOr(door.next(side), noRegion); region != noRegion)
            sides.push_back(region);
    }
    return sides.size() > 1 && std::ranges::count(sides, sides.front()) == std::ssize(sides);
}

void checkDoorsHaveKeys(const Maze& maze, Problems& problems)
{
    for (const KeyColour colour : allKeyColours) {
        std::vector<Square> doors = maze.find(doorOf(colour));
        if (!doors.empty() && !maze.has(keyOf(colour)))
            problems.push_back({Problem::Kind::DoorWithoutKey, std::move(doors), colour});
    }
}

void checkSolvable(const Maze& maze, Problems& problems)
{
    const std::vector<Square> starts = maze.find(SquareKind::Start);
    if (starts.size() != 1)
        return;
    const Reach reach = Reach::from(MazeGraph(maze), {starts.front()}, Reach::AtExit::GoOn);
    if (!reach.isComplete()) {
        problems.push_back({Problem::Kind::TooManyStates});
        return;
    }
    const KeyRing obtainable = reach.keys();
    // This search is run only if something is out of reach.
    std::optional<Distances> ignoringDoors;
    const auto onlyDoorsBar = [&](const std::vector<Square>& squares) {
        if (!ignoringDoors)
            ignoringDoors.emplace(maze, starts);
        return std::ranges::any_of(squares, [&](Square s) { return ignoringDoors->reaches(s); });
    };

    for (const KeyColour colour : allKeyColours) {
        const std::vector<Square> keys = maze.find(keyOf(colour));
        if (obtainable.has(colour) || keys.empty() || !maze.has(doorOf(colour)))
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
        return isLockedAgainst(maze.at(square), obtainable);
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

/// A hive that is shielded must not bar the way to its own generators, and a ram can be hurt only
/// after the player has stepped aside.
void checkBossesHaveRoom(const Maze& maze, Problems& problems)
{
    for (const Square seal : maze.seals()) {
        bool hasRoom = true;
        for (const Square offset : SquareRange(3, 3)) {
            const Square square{seal.x + offset.x - 1, seal.y + offset.y - 1};
            hasRoom = hasRoom && maze.isAlwaysOpen(square) &&
                      (square == seal || !maze.has(ThingKind::Boss, square));
        }
        const std::optional<RobotKind> robot = maze.contentsOf(seal).robot();
        if (!hasRoom && (robot == RobotKind::Hive || robot == RobotKind::Ram))
            problems.push_back({Problem::Kind::CrampedBoss, {seal}});
    }
}

void checkSealsAreOnTheWay(const Maze& maze, Problems& problems)
{
    const std::set<Square> seals = maze.seals();
    if (seals.empty() || !isPlayable(problems))
        return;
    if (seals.size() > Maze::maxSeals) {
        problems.push_back({Problem::Kind::TooManySeals, {seals.begin(), seals.end()}});
        return;
    }
    if (!shortestRouteOf(maze).empty())
        return;
    // Blame those that are out of reach by themselves. If none is, they exclude each other.
    std::vector<Square> lost;
    const MazeGraph graph(maze);
    const Reach useful =
        Reach::from(graph, {maze.find(SquareKind::Start).front()}, Reach::AtExit::GoOn)
            .thatLeadToAnExit(graph);
    std::ranges::copy_if(seals, std::back_inserter(lost),
                         [&useful](Square seal) { return !useful.contains(seal); });
    problems.push_back({Problem::Kind::SealOutOfReach,
                        lost.empty() ? std::vector(seals.begin(), seals.end()) : lost});
}

void checkKeysHaveDoors(const Maze& maze, Problems& problems)
{
    for (const KeyColour colour : allKeyColours) {
        std::vector<Square> keys = maze.find(keyOf(colour));
        if (!keys.empty() && !maze.has(doorOf(colour)))
            problems.push_back({Problem::Kind::KeyWithoutDoor, std::move(keys), colour});
    }
}

void checkFootings(const Maze& maze, Problems& problems)
{
    std::map<ThingKind, std::vector<Square>> misplaced;
    for (const auto& [square, thing] : maze.things) {
        if (!maze.canHold(thing.kind, square))
            misplaced[thing.kind].push_back(square);
    }
    for (auto& [kind, squares] : misplaced)
        problems.push_back(
            {.kind = Problem::Kind::MisplacedThing, .squares = std::move(squares), .thing = kind});
}

void checkSignsHaveText(const Maze& maze, Problems& problems)
{
    std::vector<Square> empty;
    for (const Square sign : maze.find(ThingKind::Sign)) {
        if (maze.canHold(ThingKind::Sign, sign) && maze.things.at(sign).text.trimmed().isEmpty())
            empty.push_back(sign);
    }
    if (!empty.empty())
        problems.push_back({Problem::Kind::EmptySign, std::move(empty)});
}

void checkSecretsAreOptional(const Maze& maze, Problems& problems)
{
    const std::vector<Square> starts = maze.find(SquareKind::Start);
    if (starts.size() != 1 || !isPlayable(problems))
        return;
    const std::set<Square> needed =
        secretsNeeded(maze, {starts.front()}, maze.find(ThingKind::Secret), maze.seals());
    if (!needed.empty())
        problems.push_back({Problem::Kind::SecretNeeded, {needed.begin(), needed.end()}});
}

/// A maze may have thousands of locks, so this check can be stopped.
void checkLocks(const Maze& maze, Problems& problems, const ProgressCallback& reportProgress)
{
    std::map<const BoardDefinition*, UncannyProblems> checked;
    for (const auto& [square, thing] : maze.things) {
        if (!specOf(thing.kind).hasBoard || !mayGoOn(reportProgress, 0, 1))
            continue;
        const auto [entry, isNew] = checked.try_emplace(thing.board.get());
        if (isNew)
            entry->second = validate(*thing.board);
        if (!entry->second.empty())
            problems.push_back({.kind = Problem::Kind::LockCannotBeSolved,
                                .squares = {square},
                                .ofBoard = entry->second.front()});
    }
}

void checkDoorsBlock(const Maze& maze, Problems& problems)
{
    for (const KeyColour colour : allKeyColours) {
        if (!maze.has(doorOf(colour)))
            continue;
        const Grid<int> regions = regionsWithShut(maze, colour);
        const auto canBeWalkedRound = [&](Square square, SquareKind kind) {
            return kind == doorOf(colour) && joinsOneRegion(regions, square);
        };
        reportWhere(maze, problems, Problem::Kind::DoorCanBeWalkedRound, canBeWalkedRound, colour);
    }
}

} // namespace

Problems validate(const Maze& maze, const ProgressCallback& reportProgress)
{
    Problems problems;
    checkLocks(maze, problems, reportProgress);
    constexpr std::array checks{checkStartAndExit,  checkOuterWall,          checkSquaresSuitMode,
                                checkFootings,      checkTeleporters,        checkDoorsHaveKeys,
                                checkSolvable,      checkBossesHaveRoom,     checkSealsAreOnTheWay,
                                checkStranding,     checkDoorsBlock,         checkKeysHaveDoors,
                                checkSignsHaveText, checkSecretsAreOptional, checkRobotsKeepAway};
    for (std::size_t index = 0;
         index < checks.size() && mayGoOn(reportProgress, index, checks.size()); ++index)
        checks[index](maze, problems);

    return problems;
}

bool isPlayable(const Problems& problems)
{
    return std::ranges::all_of(problems, &Problem::isWarning);
}

} // namespace raymaze
