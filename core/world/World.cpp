#include "core/world/World.h"

#include "core/world/Collision.h"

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

void leaveTrail(Trail& trail, const Player& player)
{
    trail.walked[player.square()] = true;
    if (trail.path.empty() || length(player.position - trail.path.back()) >= pathSpacing)
        trail.path.push_back(player.position);
}

void teleport(World& world)
{
    // Arrive in the middle, so that the next step does not leave the twin by accident.
    world.steppedTo = MazeGraph(*world.maze).twinOf(world.steppedTo);
    world.player.position = world.steppedTo.centre();
    world.player.velocity = {};
    leaveTrail(world.trail, world.player);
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
    } else if (specOf(kind).gate) {
        world.events.push_back({GatePassed, square});
    } else if (kind == SquareKind::Switch) {
        world.barriers = flipped(world.barriers);
        world.flippedAtTick = world.ticks;
        world.heldOpenUntilTick.clear();
        world.events.push_back({Switched, square});
    }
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
        if (isPushing && !world.maze->isWall(next) && !world.mayCross(here, side))
            return WorldEvent{world.isBarred(next) ? BarrierRefuses : GateRefuses, next};
    }
    return std::nullopt;
}

void openDoorsOrRefuse(World& world)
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
    if (refusal && world.waitingAt != refusal->square)
        world.events.push_back(*refusal);
    world.waitingAt = refusal ? std::optional(refusal->square) : std::nullopt;
}

} // namespace

World::World(std::shared_ptr<const Maze> validMaze, WalkTuning walkTuning)
    : maze(std::move(validMaze))
    , tuning(walkTuning)
    , hasMechanisms(maze->hasMechanisms())
    , trail{Grid<bool>(maze->grid.width(), maze->grid.height()), {}}
{
    const Square start = maze->find(SquareKind::Start).front();
    steppedTo = start;
    player.position = start.centre();
    player.heading = startHeading(*maze, start);
    leaveTrail(trail, player);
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
        return std::pair(maze->isWall(here.next(side)),
                         length(here.next(side).centre() - player.position));
    };
    return {here.next(std::ranges::min(allDirections, {}, cost)), keys, barriers};
}

bool World::hasJust(WorldEvent::Kind kind) const
{
    return std::ranges::count(events, kind, &WorldEvent::kind) > 0;
}

void holdBarriersOpen(World& world, Vec2 centre, double radius)
{
    if (!world.flippedAtTick)
        return;
    // A body may touch a shut barrier without holding it open.
    const double reach = radius - 1e-6;
    for (const Vec2 corner :
         {Vec2{-reach, -reach}, {reach, -reach}, {-reach, reach}, {reach, reach}}) {
        const Square square = Square::at(centre + corner);
        if (world.isBarred(square) &&
            (world.flippedAtTick == world.ticks || !world.isShutBarrier(square)))
            world.heldOpenUntilTick[square] = world.ticks;
    }
}

void walk(World& world, Command command)
{
    Player& player = world.player;
    ++world.ticks;
    world.events.clear();
    player.heading = player.heading.turned(command.turn);

    const Vec2 wanted = wantedVelocity(world, command);
    player.velocity = between(player.velocity, wanted, world.tuning.grip);
    if (length(player.velocity) < standstill)
        player.velocity = {};

    const Vec2 before = player.position;
    player.position = slide(world, before, player.velocity, Player::radius);
    player.distanceWalked += length(player.position - before);
    leaveTrail(world.trail, player);
    if (player.square() != world.steppedTo)
        stepOnto(world, player.square());
    holdBarriersOpen(world, player.position, Player::radius);
    openDoorsOrRefuse(world);
    if (world.maze->at(player.square()) == SquareKind::Exit)
        world.outcome = Outcome::Won;
}

} // namespace raymaze
