#include "tests/bench/Poses.h"

#include "core/maze/Solver.h"
#include "core/robots/RobotsState.h"
#include "render/frame/WallCaster.h"
#include "render/scenery/Props.h"
#include "render/scenery/RobotProps.h"
#include "render/scenery/Sparks.h"

namespace raymaze::bench {

std::vector<Camera> posesIn(const Maze& maze)
{
    const std::vector<Square> route = solve(maze, maze.find(SquareKind::Start).front()).route;
    std::vector<Camera> poses;
    for (std::size_t pose = 1; pose <= poseCount; ++pose) {
        const std::size_t step = pose * (route.size() - 3) / poseCount;
        const Vec2 ahead = between(route[step + 1].centre(), route[step + 2].centre(), 0.3);
        const Vec2 position = route[step].centre() + Vec2{0.07, -0.11};
        poses.push_back({position, normalised(ahead - position)});
    }
    return poses;
}

Fight fightInView(Scene& scene)
{
    constexpr std::size_t spriteCount = 30;
    const Camera camera = scene.camera;
    const RobotsTuning tuning = RobotsTuning::current(Difficulty::Hard);
    Random random(RandomStream::Decoration, 1);
    const auto placeInView = [&] {
        const Vec2 ray = camera.forward + rightOf(camera.forward) * random.within(-0.55, 0.55);
        return camera.position + ray * (castRay(scene, ray).distance * random.within(0.3, 0.9));
    };
    scene.clearContents();
    std::size_t robots = 0;
    for (int attempt = 0; attempt < 1000 && robots < 10; ++attempt) {
        const Vec2 place = placeInView();
        const auto isTooNear = [&](const Sprite& other) {
            return length(other.position - place) < 2 * Robot::radius;
        };
        if (length(place - camera.position) < 1.5 || std::ranges::any_of(scene.sprites, isTooNear))
            continue;
        Robot robot{.position = place};
        robot.positionBefore = place;
        robot.glowTicks = robots++ % 2 == 0 ? tuning.warningTicks / 2 : 0;
        addRobot(scene, robot, tuning, {});
    }
    for (int bolt = 0; bolt < 5; ++bolt)
        addBolt(scene, {.position = placeInView()}, tuning, {});
    Sparks sparks;
    for (int burst = 0; burst < 3; ++burst)
        sparks.add(Sparks::Burst::Bolt, placeInView(), 0);
    sparks.fill(scene, 0.02, false);
    // A robot counts once, although its legs are a sprite of their own.
    scene.sprites.resize(spriteCount + robots);
    return {scene.sprites, scene.lights};
}

} // namespace raymaze::bench
