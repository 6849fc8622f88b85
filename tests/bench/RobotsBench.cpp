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

/// It takes some minutes for the penned robots to jam. The two games take turns by the second, so
/// that a busy moment of the machine slows both alike.
void comparePenAndHall(Figures& figures)
{
    constexpr int seconds = 600;
    const auto msForASecondOf = [](Simulation& game) {
        QElapsedTimer timer;
        timer.start();
        for (int tick = 0; tick < ticksPerSecond; ++tick)
            game.advance({});
        return double(timer.nsecsElapsed()) / 1e6;
    };
    Simulation pen(test::robotsInAYard(1, 0).start);
    Simulation hall(test::robotsInAYard(4, 0).start);
    double penMs = 0;
    double hallMs = 0;
    for (int second = 0; second < seconds; ++second) {
        penMs += msForASecondOf(pen);
        hallMs += msForASecondOf(hall);
    }
    constexpr int ticks = seconds * ticksPerSecond;
    figures.push_back(
        {"tick_pen_ms", "A tick with 100 robots in a pen of 10x10 squares", penMs / ticks});
    figures.push_back(
        {"tick_hall_ms", "The same robots in a hall of 40x40 squares", hallMs / ticks});
    figures.push_back({"pen_scaling", "Pen / hall", penMs / hallMs, "under 5"});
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

    comparePenAndHall(figures);
}

} // namespace raymaze::bench
