#include "core/world/World.h"

#include "core/maze/Solver.h"
#include "core/world/Collision.h"
#include "core/world/Mapping.h"
#include "core/world/ThingRules.h"

#include <algorithm>

namespace raymaze {
namespace {

constexpr double pathSpacing = 0.25;
constexpr double standstill = 1e-5;
// Short enough that a locked door is not reported when the player walks past its corridor.
constexpr double lockedDoorDistance = 0.95;

Vec2 wantedVelocity(const World& world, Command command)
{
    const Vec2 forward = world.player.heading.direction();
    Vec2 wish = (forward * command.forward + rightOf(forward) * command.right) / Command::fullSpeed;
    if (length(wish) > 1)
        wish = normalised(wish);
    return wish * (world.tuning.speed / ticksPerSecond);
}

void leaveTrail(World& world)
{
    Trail& trail = world.trail;
    const Player& player = world.player;
    trail.walked[player.square()] = true;
    addToMap(trail, *world.maze, player.square());
    if (trail.path.empty() || length(player.position - trail.path.back()) >= pathSpacing)
        trail.path.push_back(player.position);
}

void teleport(World& world)
{
    // Arrive in the middle, so that the next step does not leave the twin by accident.
    world.steppedTo = MazeGraph(*world.maze).twinOf(world.steppedTo);
    world.player.position = world.steppedTo.centre();
    world.player.velocity = {};
    leaveTrail(world);
    world.events.push_back({WorldEvent::Kind::Teleported, world.steppedTo});
}

void stepOnto(World& world, Square square)
{
    using enum WorldEvent::Kind;
    world.steppedTo = square;
    const SquareKind kind = world.maze->at(square);
    if (const auto colour = keyColour(kind); colour && !world.keys.has(*colour)) {
        world.keys = world.keys.with(*colour);
        world.events.push_back({KeyTaken, square});
    } else if (isTeleporter(kind)) {
        world.trail.path.push_back(square.centre());
        teleport(world);
    } else if (kind == SquareKind::Exit && !world.seals.empty()) {
        world.events.push_back({ExitRefuses, square});
    } else if (specOf(kind).gate) {
        world.events.push_back({GatePassed, square});
    } else if (kind == SquareKind::Switch) {
        const Channel channel = world.maze->contentsOf(square).channel();
        world.barriers = world.barriers.flipped(channel);
        world.flippedAtTick[int(channel)] = world.ticks;
        std::erase_if(world.heldOpenUntilTick, [&](const auto& held) {
            return world.maze->contentsOf(held.first).channel() == channel;
        });
        world.events.push_back({Switched, square});
    }
    meetThingsAround(world, world.steppedTo);
}

/// Returns the event for a gate or barrier that the player is pushing against, if any.
std::optional<WorldEvent> refusalOfMechanism(const World& world)
{
    using enum WorldEvent::Kind;
    const Square here = world.player.square();
    for (const Direction side : allDirections) {
        const Square next = here.next(side);
        const Vec2 way = vectorOf(side);
        const bool isPushing =
            dot(world.player.position - here.centre(), way) > 0.49 - Player::radius &&
            dot(normalised(world.player.velocity), way) > 0.7;
        if (isPushing && !world.isWall(next) && !world.mayCross(here, side))
            return WorldEvent{world.isBarred(next) ? BarrierRefuses : GateRefuses, next};
    }
    return std::nullopt;
}

void openDoorsOrRefuse(World& world, Vec2 push)
{
    const Square here = world.player.square();
    std::optional<WorldEvent> refusal =
        world.hasMechanisms ? refusalOfMechanism(world) : std::nullopt;
    for (const Square square : {here.next(Direction::East), here.next(Direction::South),
                                here.next(Direction::West), here.next(Direction::North), here}) {
        const auto colour = doorColour(world.maze->at(square));
        if (!colour)
            continue;
        if (!world.keys.has(*colour)) {
            if (length(square.centre() - world.player.position) < lockedDoorDistance)
                refusal = {WorldEvent::Kind::DoorNeedsKey, square};
        } else if (world.doorOpenedAtTick.try_emplace(square, world.ticks).second) {
            world.events.push_back({WorldEvent::Kind::DoorOpened, square});
        }
    }
    if (const std::optional<Square> lock = pushAgainstThings(world, push))
        refusal = {WorldEvent::Kind::LockReached, *lock};
    if (refusal && world.waitingAt != refusal->square)
        world.events.push_back(*refusal);
    world.waitingAt = refusal ? std::optional(refusal->square) : std::nullopt;
}

/// Puts an exit onto the map that the start faces through a gate, so that the player can plan from
/// it.
void mapExitBehindGate(Trail& trail, const Maze& maze, Square start, Direction ahead)
{
    bool isBehindGate = false;
    Square seen = start;
    for (; maze.at(seen) != SquareKind::Exit; seen = seen.next(ahead)) {
        const SquareKind kind = maze.at(seen);
        if ((specOf(kind).solidity != Solidity::Open && kind != SquareKind::OpenBarrier) ||
            maze.has(ThingKind::Lock, seen))
            return;
        isBehindGate = isBehindGate || specOf(kind).gate;
    }
    for (; isBehindGate && seen != start; seen = seen.next(opposite(ahead)))
        addToMap(trail, maze, seen);
}

} // namespace

World::World(std::shared_ptr<const Maze> validMaze, WalkTuning walkTuning)
    : maze(std::move(validMaze))
    , tuning(walkTuning)
    , hasMechanisms(maze->hasMechanisms())
    , trail{.walked = Grid<bool>(maze->grid.width(), maze->grid.height())}
{
    const Square start = maze->find(SquareKind::Start).front();
    trail.mapped = trail.walked;
    trail.mappedFrom = trail.mappedTo = start.centre();
    steppedTo = start;
    player.position = start.centre();
    player.heading = startHeading(*maze, start);
    mapExitBehindGate(trail, *maze, start, nearestDirection(player.heading));
    for (const Square door : maze->findThings(&ThingSpec::isDoor)) {
        if (thingDoors.width() == 0)
            thingDoors = Grid<bool>(maze->grid.width(), maze->grid.height());
        thingDoors[door] = true;
    }
    leaveTrail(*this);
}

bool World::isShutBarrier(Square square) const
{
    if (!isBarred(square))
        return false;
    const auto held = heldOpenUntilTick.find(square);
    return held == heldOpenUntilTick.end() || held->second < ticks - 1;
}

MazeState World::playersState() const
{
    const Square here = player.square();
    if (!isShutDoor(here))
        return {here, keys, barriers};
    // A player who presses against a locked panel stands on its square, but on one side of it.
    const auto cost = [&](Direction side) {
        return std::pair(isWall(here.next(side)),
                         length(here.next(side).centre() - player.position));
    };
    return {here.next(std::ranges::min(allDirections, {}, cost)), keys, barriers};
}

std::vector<Square> World::remainingRoute(std::set<Square> stops) const
{
    stops.insert(seals.begin(), seals.end());
    std::set<Square> shutSecrets = maze->find(ThingKind::Secret);
    std::erase_if(shutSecrets, [this](Square secret) { return !isShutThing(secret); });
    return routeToExit(*maze, playersState(), std::move(shutSecrets), stops);
}

bool World::hasJust(WorldEvent::Kind kind) const
{
    return std::ranges::count(events, kind, &WorldEvent::kind) > 0;
}

void holdBarriersOpen(World& world, Vec2 centre, double radius)
{
    if (!world.hasMechanisms)
        return;
    // A body may touch a shut barrier without holding it open.
    const double reach = radius - 1e-6;
    for (const Vec2 corner :
         {Vec2{-reach, -reach}, {reach, -reach}, {-reach, reach}, {reach, reach}}) {
        const Square square = Square::at(centre + corner);
        if (world.isBarred(square) &&
            (world.lastFlipOf(square) == world.ticks || !world.isShutBarrier(square)))
            world.heldOpenUntilTick[square] = world.ticks;
    }
}

void walk(World& world, Command command)
{
    Player& player = world.player;
    ++world.ticks;
    world.events.clear();
    if (command.unlock)
        openLockInTheWay(world);
    player.heading = player.heading.turned(command.turn);

    const Vec2 wanted = wantedVelocity(world, command);
    player.velocity = between(player.velocity, wanted, world.tuning.grip);
    if (length(player.velocity) < standstill)
        player.velocity = {};

    const Vec2 before = player.position;
    player.position = slide(world, before, player.velocity, Player::radius);
    player.distanceWalked += length(player.position - before);
    leaveTrail(world);
    if (player.square() != world.steppedTo)
        stepOnto(world, player.square());
    holdBarriersOpen(world, player.position, Player::radius);
    openDoorsOrRefuse(world, wanted);
    readFacedText(world);
    if (world.maze->at(player.square()) == SquareKind::Exit && world.seals.empty())
        world.outcome = Outcome::Won;
}

} // namespace raymaze
