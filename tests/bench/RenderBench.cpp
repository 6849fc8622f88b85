#include "app/games/robots/RobotsPlay.h"
#include "core/expedition/Floors.h"
#include "core/explore/Explore.h"
#include "core/maze/Generator.h"
#include "core/run/Bot.h"
#include "render/cpu/CpuRenderer.h"
#include "render/scenery/MazeScene.h"
#include "render/scenery/Props.h"
#include "tests/bench/Allocations.h"
#include "tests/bench/Bench.h"
#include "tests/bench/Poses.h"
#include "tests/bench/Textbook.h"
#include "tests/support/Kernels.h"

namespace raymaze::bench {
namespace {

/// A scene, and what it shows at each pose.
struct Film {
    explicit Film(const Maze& maze, Theme theme)
        : scene(stillScene(maze, theme)), poses(posesIn(maze))
    {}

    void stageFights()
    {
        for (const Camera& pose : poses) {
            scene.camera = pose;
            fights.push_back(fightInView(scene));
        }
    }

    std::function<void()> drawnBy(int threads, QSize size = fullHd,
                                  const Kernel& kernel = fastestKernel(), int coarseness = 1)
    {
        return [this, size, coarseness, renderer = std::make_shared<CpuRenderer>(threads, kernel)] {
            for (std::size_t pose = 0; pose < poses.size(); ++pose) {
                scene.camera = poses[pose];
                if (!fights.empty()) {
                    scene.sprites = fights[pose].sprites;
                    scene.lights = fights[pose].lights;
                }
                renderer->render(scene, size, coarseness);
            }
        };
    }

    Scene scene;
    std::vector<Camera> poses;
    std::vector<Fight> fights;
};

/// A hall that is seen from one end, bare or with twenty things that are all in view.
Film hallFilm(bool hasThings)
{
    Maze hall{withWallAllRound({12, 9, SquareKind::Floor})};
    hall.grid[{1, 5}] = SquareKind::Start;
    hall.grid[{12, 9}] = SquareKind::Exit;
    const std::array props{Prop::Lamp,     Prop::Statue, Prop::Fountain, Prop::Plant,
                           Prop::Bookcase, Prop::Table,  Prop::Clock};
    for (int index = 0; hasThings && index < 14; ++index) {
        const int ahead = 4 + index * 4 / 7;
        hall.things[{ahead, 5 + (index % 2 == 0 ? 1 : -1) * (1 + index % 5 * (ahead - 4) / 9)}] = {
            .kind = ThingKind::Prop, .prop = props.at(index % props.size())};
    }
    for (int index = 0; hasThings && index < 3; ++index) {
        hall.things[{4 + 3 * index, 5}] = {ThingKind::Treasure};
        hall.things[{13, 4 + index}] = {ThingKind::Sign};
    }
    if (hasThings && hall.things.size() != 20)
        qFatal("Two things share a square");
    Film film(hall, Theme::Keep);
    for (int pose = 0; pose < poseCount; ++pose)
        film.poses[pose] = {Vec2{1.3 + 0.01 * pose, 5.5}, directionOfDegrees(pose % 5 - 2)};
    return film;
}

/// The bot's fight with a boss through its own eyes, at even intervals, or the same views with
/// nothing in them.
Film bossFilm(Boss boss, bool hasFight)
{
    RunStart start = RunStart::of(
        std::make_shared<Maze>(expeditionFloor(1, Difficulty::Normal, 3 * int(boss) + 2)),
        Difficulty::Normal);
    start.robots.boltDamage = 0;
    Film film(*start.maze, start.maze->look.value());
    RobotsPlay game(start);
    std::vector<std::pair<Camera, Fight>> moments;
    for (const Command command : autoplay(start, 0).commands) {
        game.tick(command);
        const World& world = game.world();
        const auto isFighting = [](const Robot& robot) {
            return robot.isBoss() && robot.isAlive() && !robot.isAsleep();
        };
        if (world.ticks % 25 != 0 || std::ranges::none_of(game.state().robots, isFighting))
            continue;
        film.scene.clearContents();
        film.scene.camera = {world.player.position, world.player.heading.direction()};
        if (hasFight)
            game.fill(film.scene, {.tick = double(world.ticks)});
        moments.push_back({film.scene.camera, {film.scene.sprites, film.scene.lights}});
    }
    for (std::size_t pose = 0; pose < poseCount; ++pose) {
        const auto& [camera, fight] = moments.at(pose * moments.size() / poseCount);
        film.poses[pose] = camera;
        film.fights.push_back(fight);
    }
    return film;
}

void compareBossFights(Figures& figures)
{
    for (const Boss boss : allBosses) {
        Film plain = bossFilm(boss, false);
        Film fight = bossFilm(boss, true);
        const QString name = bossNames.of(boss);
        auto ms = race(
            figures,
            {{name + "_arena_ms", "The empty arena of the " + name, poseCount, plain.drawnBy(2)},
             {name + "_ms", "The fight in it", poseCount, fight.drawnBy(2)}},
            11);
        figures.push_back({name + "_ratio", "Fight / empty arena",
                           ms[name + "_ms"] / ms[name + "_arena_ms"], "at most 1.5"});
    }
}

std::function<void()> copyingOnTwoThreads()
{
    constexpr std::size_t pixels = std::size_t(fullHd.width()) * fullHd.height();
    return [workers = std::make_shared<Workers>(2), from = std::vector<QRgb>(pixels, 1),
            to = std::vector<QRgb>(pixels)]() mutable {
        for (int frame = 0; frame < poseCount; ++frame)
            workers->run(2, [&](int half, int /*thread*/) {
                std::copy_n(&from[half * pixels / 2], pixels / 2, &to[half * pixels / 2]);
            });
    };
}

} // namespace

void benchRenderer(Figures& figures)
{
    const Maze maze = exploreLevel(22);
    Film level(maze, themeFor(maze));
    Film large(generateMaze(260, 1), themeFor(maze));
    Film bareHall = hallFilm(false);
    Film fullHall = hallFilm(true);
    Film fight = level;
    fight.stageFights();
    Textbook textbook(level.scene, fullHd);
    const auto drawTextbook = [&] {
        for (const Camera& pose : level.poses)
            textbook.render(maze, pose);
    };
    const auto drawFights = fight.drawnBy(2);
    auto ms =
        race(figures,
             {{"textbook_ms", "1920x1080, textbook raycaster", poseCount, drawTextbook},
              {"cpu_portable_1t_ms", "Without AVX2, on one thread", poseCount,
               level.drawnBy(1, fullHd, test::kernelWithoutAvx2())},
              {"cpu_coarse_1t_ms", "The same at half the resolution, enlarged", poseCount,
               level.drawnBy(1, fullHd, test::kernelWithoutAvx2(), 2)},
              {"cpu_1t_ms", "CPU renderer, one thread", poseCount, level.drawnBy(1)},
              {"cpu_2t_ms", "CPU renderer, two threads", poseCount, level.drawnBy(2)},
              {"large_maze_ms", "The same in a 260x260 maze", poseCount, large.drawnBy(2)},
              {"fight_ms", "The same with 30 sprites in view", poseCount, drawFights},
              {"bare_hall_ms", "The same in a bare hall", poseCount, bareHall.drawnBy(2)},
              {"things_ms", "The same with 20 things in view", poseCount, fullHall.drawnBy(2)},
              {"cpu_4k_ms", "The same at 3840x2160", poseCount, level.drawnBy(2, fullHd * 2)},
              {"memcpy_ms", "Copying one frame on two threads", poseCount, copyingOnTwoThreads()}},
             11);
    const auto addRatio = [&](const char* key, const QString& above, const QString& below,
                              const char* goal) {
        figures.push_back({key, above + " / " + below, ms[above] / ms[below], goal});
    };
    addRatio("speedup_1t", "textbook_ms", "cpu_1t_ms", "at least 5");
    addRatio("speedup_2t", "textbook_ms", "cpu_2t_ms", "at least 18");
    addRatio("speedup_portable", "textbook_ms", "cpu_portable_1t_ms", "at least 6");
    addRatio("memcpy_ratio", "cpu_2t_ms", "memcpy_ms", "at most 8");
    addRatio("fight_ratio", "fight_ms", "cpu_2t_ms", "at most 1.4");
    addRatio("things_ratio", "things_ms", "bare_hall_ms", "at most 1.3");
    addRatio("4k_ratio", "cpu_4k_ms", "cpu_2t_ms", "at most 4.5");
    addRatio("large_maze_ratio", "large_maze_ms", "cpu_2t_ms", "at most 1.1");
    figures.push_back({"frame_allocations", "Heap allocations while drawing 32 fights",
                       double(allocationsDuring(drawFights)), "none"});
    compareBossFights(figures);
}

} // namespace raymaze::bench
