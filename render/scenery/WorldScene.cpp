#include "render/scenery/WorldScene.h"

#include "core/world/World.h"
#include "render/art/Noise.h"
#include "render/scene/Scene.h"
#include "render/scenery/FrameTime.h"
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
    if (!world.isBarred(square))
        return world.flippedAtTick ? slidSince(*world.flippedAtTick, moment) : 1;
    if (!world.isShutBarrier(square))
        return 1;
    if (const auto held = world.heldOpenUntilTick.find(square);
        held != world.heldOpenUntilTick.end())
        return 1 - slidSince(held->second, moment);
    return world.flippedAtTick ? 1 - slidSince(*world.flippedAtTick, moment) : 0;
}

} // namespace

WorldScene::WorldScene(const Maze& maze)
{
    for (const Square square : maze.grid.squares()) {
        if (!maze.isWall(square) && maze.at(square) != SquareKind::Floor)
            m_squares.push_back(square);
    }
}

void WorldScene::fill(Scene& scene, const World& world, const FrameTime& moment,
                      const std::function<SquareKind(Square)>& kindNow) const
{
    for (const Square square : m_squares) {
        const SquareKind kind = world.maze->at(square);
        if (isBarrier(kind)) {
            scene.blocks[square].opening = openingOfBarrier(world, square, moment);
        } else if (doorColour(kind)) {
            const auto opened = world.doorOpenedAtTick.find(square);
            scene.blocks[square].opening =
                opened != world.doorOpenedAtTick.end() ? slidSince(opened->second, moment) : 0;
        } else {
            addProp(scene, kindNow(square), square, moment.animationSeconds(), world.barriers);
        }
    }
}

} // namespace raymaze
