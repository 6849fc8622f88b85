#include "core/course/Course.h"
#include "core/formats/RunFile.h"
#include "core/run/Replay.h"
#include "tests/bench/Bench.h"
#include "tests/support/RestlessPlay.h"

namespace raymaze::bench {

void benchRuns(Figures& figures)
{
    constexpr int seeks = 50;
    Run run{RunStart::of(mazeOf({Mode::Robots, Level{8}, Difficulty::Hard}), Difficulty::Hard),
            test::restlessPlay(600)};
    run.start.robots.boltDamage = 0;
    const Replay replay(run);
    race(figures, {{"run_open_ms", "Playing a ten-minute run of Robots through", 1,
                    [&] { Replay(run).ticks(); }},
                   {"run_seek_ms", "A seek in it", seeks, [&] {
                        for (int seek = 0; seek < seeks; ++seek)
                            replay.at(seek * 7919 % replay.ticks());
                    }}});
    figures.push_back(
        {"run_kb", "Its file", double(runFile(replay.run()).size()) / 1000, "under 200"});
}

} // namespace raymaze::bench
