#include "render/scenery/WorldScene.h"

#include "core/world/World.h"
#include "render/art/CombatArt.h"
#include "render/art/MechanismArt.h"
#include "render/art/Noise.h"
#include "render/art/PickupArt.h"
#include "render/scenery/Props.h"

namespace raymaze {
namespace {

float slidSince(int tick, const FrameTime& moment)
{
    constexpr float slideTicks = 0.3F * ticksPerSecond;
    return moment.reducesMotion ? 1 : smoothStep(0, slideTicks, float(moment.tick - tick));
}

float openingOfBarrier(const World& world, Square square, const FrameTime& moment)
{
    const std::optional<int> lastFlip = world.lastFlipOf(square);
    if (!world.isBarred(square))
        return lastFlip ? slidSince(*lastFlip, moment) : 1;
    if (!world.isShutBarrier(square))
        return 1;
    if (const auto held = world.heldOpenUntilTick.find(square);
        held != world.heldOpenUntilTick.end())
        return 1 - slidSince(held->second, moment);
    return lastFlip ? 1 - slidSince(*lastFlip, moment) : 0;
}

} // namespace

WorldScene::WorldScene(const Maze& maze) : m_now(maze)
{
    for (const Square square : maze.grid.squares()) {
        if ((!maze.isWall(square) && maze.at(square) != SquareKind::Floor) ||
            maze.things.contains(square))
            m_squares.push_back(square);
    }
}

void WorldScene::follow(const World& world, const std::function<bool(Square)>& hasGone)
{
    for (const Square square : m_squares) {
        const SquareContents contents = world.maze->contentsOf(square);
        const auto [kind, thing] = contents;
        if (contents.robot() || (keyColour(kind) && world.trail.walked[square]) ||
            world.doorOpenedAtTick.contains(square) || world.found.contains(square) ||
            hasGone(square)) {
            m_now.grid[square] = SquareKind::Floor;
            m_now.things.erase(square);
            continue;
        }
        // The game may have gone back in time.
        m_now.grid[square] = kind;
        if (thing)
            m_now.things.try_emplace(square, *thing);
        if (isBarrier(kind))
            m_now.grid[square] =
                world.isBarred(square) ? SquareKind::ShutBarrier : SquareKind::OpenBarrier;
    }
}

void WorldScene::fill(Scene& scene, const World& world, const FrameTime& moment) const
{
    for (const Square square : m_squares) {
        const SquareKind kind = world.maze->at(square);
        if (isBarrier(kind)) {
            scene.blocks[square].opening = openingOfBarrier(world, square, moment);
        } else if (doorColour(kind) || world.thingDoors.valueOr(square, false)) {
            const auto opened = world.doorOpenedAtTick.find(square);
            scene.blocks[square].opening =
                opened != world.doorOpenedAtTick.end() ? slidSince(opened->second, moment) : 0;
        } else if (kind == SquareKind::Exit && !world.seals.empty()) {
            scene.sprites.push_back({.image = &sealSprite(),
                                     .position = square.centre(),
                                     .glow = 1,
                                     .fadesNearby = true});
            // Asking for the open portal has it painted now, and not at the end of the fight.
            portalSprite(0, scene);
        } else {
            addContents(scene, m_now.contentsOf(square), square, moment.animationSeconds(),
                        world.barriers);
        }
    }
}

void addGhost(Scene& scene, Vec2 position, double seconds)
{
    // The ghost fades close by, so that it never hides the way.
    const float opacity =
        0.75F * smoothStep(0.35F, 1.5F, float(length(position - scene.camera.position)));
    scene.sprites.push_back({.image = &ghostSprite(),
                             .position = position,
                             .elevation = 0.4 + 0.015 * std::sin(4 * seconds),
                             .size = 0.62,
                             .glow = 1,
                             .opacity = opacity});
    scene.lights.push_back({position, Colour{0.2F, 0.3F, 0.45F} * opacity, 2.5F});
}

void addHintTrail(Scene& scene, const std::vector<Square>& squares, float strength)
{
    for (std::size_t step = 1; step < squares.size(); ++step) {
        for (const double share : {1.0 / 3, 2.0 / 3, 1.0})
            scene.sprites.push_back(
                {.image = &trailSprite(),
                 .position = between(squares[step - 1].centre(), squares[step].centre(), share),
                 .elevation = 0,
                 .size = 0.2,
                 .glow = 1,
                 .opacity = strength,
                 .liesFlat = true});
        // The floor at the player's feet is out of view, but its light on the walls is not.
        if (step % 2 == 1)
            scene.lights.push_back(
                {squares[step].centre(), Colour{0.5F, 0.4F, 0.1F} * strength, 2});
    }
}

} // namespace raymaze
