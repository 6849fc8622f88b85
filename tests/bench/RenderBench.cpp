#include "core/explore/ExploreLevels.h"
#include "core/maze/Solver.h"
#include "render/cpu/CpuRenderer.h"
#include "render/staging/MazeScene.h"
#include "tests/bench/Bench.h"
#include "tests/bench/Textbook.h"

namespace raymaze::bench {
namespace {

constexpr int poseCount = 32;
constexpr QSize fullHd(1920, 1080);

/// Spread along the solution, and looking where a player would.
std::vector<Camera> posesIn(const Maze& maze)
{
    const std::vector<Square> route = solve(maze, maze.find(Tile::Start).front()).route;
    std::vector<Camera> poses;
    for (std::size_t pose = 1; pose <= poseCount; ++pose) {
        const std::size_t step = pose * (route.size() - 3) / poseCount;
        const Vec2 ahead = between(route[step + 1].centre(), route[step + 2].centre(), 0.3);
        const Vec2 position = route[step].centre() + Vec2{0.07, -0.11};
        poses.push_back({position, normalised(ahead - position)});
    }
    return poses;
}

} // namespace

void benchRenderer(Figures& figures)
{
    const Maze maze = exploreLevel(22);
    Scene scene = stillScene(maze, themeFor(maze));
    const std::vector<Camera> poses = posesIn(maze);

    Textbook textbook(scene, fullHd);
    const auto drawTextbook = [&] {
        for (const Camera& pose : poses)
            textbook.render(maze, pose);
    };
    const auto drawWith = [&](int threads, const Kernel& kernel) {
        return [&, renderer = std::make_shared<CpuRenderer>(threads, kernel)] {
            for (const Camera& pose : poses) {
                scene.camera = pose;
                renderer->render(scene, fullHd);
            }
        };
    };
    auto ms =
        race(figures, {{"textbook_ms", "1920x1080, textbook raycaster", poseCount, drawTextbook},
                       {"cpu_portable_1t_ms", "1920x1080, portable kernel, one thread", poseCount,
                        drawWith(1, portableKernel())},
                       {"cpu_1t_ms", "1920x1080, CPU renderer, one thread", poseCount,
                        drawWith(1, fastestKernel())},
                       {"cpu_2t_ms", "1920x1080, CPU renderer, two threads", poseCount,
                        drawWith(2, fastestKernel())}});
    figures.push_back(
        {"speedup_1t", "Textbook / one thread", ms["textbook_ms"] / ms["cpu_1t_ms"], "at least 4"});
    figures.push_back({"speedup_2t", "Textbook / two threads", ms["textbook_ms"] / ms["cpu_2t_ms"],
                       "at least 4"});
}

} // namespace raymaze::bench
