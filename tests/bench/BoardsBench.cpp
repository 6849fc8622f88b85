#include "core/uncanny/BoardGenerator.h"
#include "tests/bench/Bench.h"
#include "tests/support/Boards.h"

namespace raymaze::bench {
namespace {

/// The least of a few tries: the search is the same each time, and the rest is the machine's noise.
double millisecondsToGenerate(int size, Seed seed, const Ruleset& rules)
{
    double least = std::numeric_limits<double>::max();
    for (int attempt = 0; attempt < 2; ++attempt) {
        QElapsedTimer timer;
        timer.start();
        generateBoard(size, seed, rules);
        least = std::min(least, double(timer.nsecsElapsed()) / 1e6);
    }
    return least;
}

} // namespace

void benchBoards(Figures& figures)
{
    constexpr Seed boardCount = 1000;
    const Ruleset document = Ruleset::builtIn(BuiltInRules::Draft);
    for (const int size : boardSizes) {
        std::vector<double> times;
        times.reserve(boardCount);
        for (Seed seed = 0; seed < boardCount; ++seed)
            times.push_back(millisecondsToGenerate(size, seed, document));
        std::ranges::sort(times);
        figures.push_back({QString("board_%1_median_ms").arg(size),
                           QString("A %1x%1 board under Draft, median of 1000").arg(size),
                           times[boardCount / 2], "at most 1"});
        figures.push_back({QString("board_%1_worst_ms").arg(size),
                           QString("A %1x%1 board under Draft, worst of 1000").arg(size),
                           times.back(), "at most 20"});
    }
    figures.push_back({"no_board_ms", "Giving up on rules that allow no 5x5 board",
                       millisecondsToGenerate(5, 0, test::hopelessRules()), "under 2000"});
}

} // namespace raymaze::bench
