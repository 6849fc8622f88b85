#include "core/robots/RobotsLevels.h"
#include "core/run/Bot.h"
#include "tests/bench/Bench.h"
#include "tests/support/Yard.h"

namespace raymaze::bench {
namespace {

constexpr int ticksTimed = 30 * ticksPerSecond;

/// The bot's first half minute in a maze, with bolts that do no harm so that it lasts.
std::function<void()> fightIn(int cellsASide, int robots)
{
    RunStart start = RunStart::of(std::make_shared<Maze>(generateRobotsMaze(cellsASide, 1, robots)),
                                  Difficulty::Hard);
    start.robots.boltDamage = 0;
    return [run = autoplay(start, 0, ticksTimed)] { playThrough(run); };
}

} // namespace

void benchRobots(Figures& figures)
{
    auto ms = race(figures, {{"tick_100_robots_ms", "A tick with 100 robots on 20x20", ticksTimed,
                              fightIn(20, 100)},
                             {"tick_1000_robots_ms", "A tick with 1000 robots on 64x64", ticksTimed,
                              fightIn(64, 1000)}});
    figures[figures.size() - 2].goal = "under 0.1";
    figures.push_back({"robots_scaling", "1000 robots / 100 robots",
                       ms["tick_1000_robots_ms"] / ms["tick_100_robots_ms"], "about 10"});

    // It takes some minutes for the penned robots to jam.
    constexpr int yardTicks = 600 * ticksPerSecond;
    const auto yard = [](int spacing) {
        return [run = test::robotsInAYard(spacing, yardTicks)] { playThrough(run); };
    };
    ms = race(
        figures,
        {{"tick_pen_ms", "A tick with 100 robots in a pen of 10x10 squares", yardTicks, yard(1)},
         {"tick_hall_ms", "The same robots in a hall of 40x40 squares", yardTicks, yard(4)}},
        3);
    figures.push_back(
        {"pen_scaling", "Pen / hall", ms["tick_pen_ms"] / ms["tick_hall_ms"], "under 5"});
}

} // namespace raymaze::bench
