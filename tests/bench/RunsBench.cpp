#include "app/games/maze/Session.h"
#include "core/course/Course.h"
#include "core/formats/RunFile.h"
#include "core/formats/SavedGameFile.h"
#include "core/run/Replay.h"
#include "core/validation/Validation.h"
#include "tests/bench/Bench.h"
#include "tests/support/Mazes.h"
#include "tests/support/RestlessPlay.h"

namespace raymaze::bench {

void benchRuns(Figures& figures)
{
    constexpr int seeks = 50;
    const Course course{Mode::Robots, Level{8}, Difficulty::Hard};
    Run run{RunStart::of(mazeOf(course), course.difficulty), test::restlessPlay(600)};
    run.start.robots.boltDamage = 0;
    const Replay replay(run);
    race(figures, {{"run_open_ms", "Playing a ten-minute run of Robots through", 1,
                    [&] { Replay(run).ticks(); }},
                   {"run_seek_ms", "A seek in it", seeks, [&] {
                        for (int seek = 0; seek < seeks; ++seek)
                            replay.at(seek * 7919 % replay.ticks());
                    }}});
    const QString saved = savedGameFile({SavedMaze{run}, {}, QDateTime::currentDateTimeUtc()});
    race(figures, {{"resume_ms", "Reading it as a saved game, and taking that up", 1, [&] {
                        const auto game = std::make_shared<const SavedGame>(*parseSavedGame(saved));
                        if (MazeSetup::of(course, game).progress->ticks() != replay.ticks())
                            qFatal("The game was not taken up at its end");
                    }}});
    figures.back().goal = "under 1000";
    const Maze hall = test::hallWithKeysAndSwitches(Maze::maxSide);
    race(figures,
         {{"check_hall_ms", "Checking a hall of 1025x1025 with keys and switches", 1,
           [&] { validate(hall); }}},
         3);
    figures.push_back(
        {"run_kb", "Its file", double(runFile(replay.run()).size()) / 1000, "under 200"});
}

} // namespace raymaze::bench
