#include "core/world/World.h"

#include "core/world/Collision.h"

namespace raymaze {
namespace {

constexpr double pathSpacing = 0.25;
constexpr double standstill = 1e-5;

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

} // namespace

World::World(std::shared_ptr<const Maze> validMaze, WalkTuning walkTuning)
    : maze(std::move(validMaze))
    , tuning(walkTuning)
    , trail{Grid<bool>(maze->grid.width(), maze->grid.height()), {}}
{
    const Square start = maze->find(SquareKind::Start).front();
    player.position = start.centre();
    player.heading = startHeading(*maze, start);
    leaveTrail(trail, player);
}

void walk(World& world, Command command)
{
    Player& player = world.player;
    ++world.ticks;
    player.heading = player.heading.turned(command.turn);

    const Vec2 wanted = wantedVelocity(world, command);
    player.velocity = between(player.velocity, wanted, world.tuning.grip);
    if (length(player.velocity) < standstill)
        player.velocity = {};

    const Vec2 before = player.position;
    player.position = slide(world, before, player.velocity, Player::radius);
    player.distanceWalked += length(player.position - before);
    leaveTrail(world.trail, player);

    if (world.maze->at(player.square()) == SquareKind::Exit)
        world.outcome = Outcome::Won;
}

} // namespace raymaze
