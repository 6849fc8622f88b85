#include "core/puzzle/PuzzleMaze.h"
#include "tests/bench/Bench.h"

namespace raymaze::bench {

void benchPuzzles(Figures& figures)
{
    constexpr Seed mazeCount = 200;
    std::vector<double> times;
    for (Seed seed = 0; seed < mazeCount; ++seed) {
        QElapsedTimer timer;
        timer.start();
        puzzleMaze(lastPuzzleGrade, seed);
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    figures.push_back({"puzzle_median_ms", "A puzzle maze of grade 5, median of 200",
                       times[mazeCount / 2], "under 500"});
    figures.push_back(
        {"puzzle_worst_ms", "A puzzle maze of grade 5, worst of 200", times.back(), "under 2000"});
}

} // namespace raymaze::bench
