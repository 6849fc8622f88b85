#include "core/run/Stretches.h"

#include "core/maze/Solver.h"
#include "core/run/Run.h"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

namespace raymaze {

namespace {

/// Finds, for each square of the route, the first tick on which the run stood there with the keys
/// that the route has at that point. It is negative if the run never did.
std::vector<int> ticksAlong(const std::vector<Square>& route, const Run& run)
{
    std::map<std::pair<Square, int>, int> firstTicks;
    Simulation game(run.start);
    for (std::size_t tick = 0; tick <= run.commands.size(); ++tick) {
        firstTicks.try_emplace({game.world().player.square(), game.world().keys.bits},
                               game.world().ticks);
        if (tick < run.commands.size())
            game.advance(run.commands[tick]);
    }

    std::vector<int> ticks;
    KeyRing keys;
    for (const Square square : route) {
        if (const auto key = keyColour(run.start.maze->at(square)))
            keys = keys.with(*key);
        const auto found = firstTicks.find({square, keys.bits});
        ticks.push_back(found != firstTicks.end() ? found->second : -1);
    }
    // Whatever keys they hold, both end where the route does.
    ticks.back() = game.world().ticks;
    return ticks;
}

/// Compares the runs between each two successive squares of the route that both have passed.
std::vector<Stretch> stepsOfBoth(const Run& run, const Run& rival)
{
    const std::vector<Square> route = shortestRouteOf(*run.start.maze);
    const std::vector<int> own = ticksAlong(route, run);
    const std::vector<int> theirs = ticksAlong(route, rival);
    std::vector<Stretch> steps;
    std::size_t last = 0;
    for (std::size_t index = 1; index < route.size(); ++index) {
        if (own[index] <= own[last] || theirs[index] <= theirs[last])
            continue;
        steps.push_back({route[last], own[last], own[index],
                         (own[index] - own[last]) - (theirs[index] - theirs[last])});
        last = index;
    }
    return steps;
}

/// Finds the consecutive steps that lose the most time, or for a negative sign win the most.
std::span<Stretch> maximumSubarray(std::span<Stretch> steps, int sign)
{
    // A step must differ by more than this to count, so that a stretch stays short.
    constexpr int ticksOfNoise = 2;
    std::span<Stretch> best;
    int bestSum = 0;
    std::size_t first = 0;
    int sum = 0;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (sum <= 0) {
            first = index;
            sum = 0;
        }
        sum += sign * steps[index].ticksLost - ticksOfNoise;
        if (sum > bestSum) {
            bestSum = sum;
            best = steps.subspan(first, index + 1 - first);
        }
    }
    return best;
}

} // namespace

std::vector<Stretch> tellingStretches(const Run& run, const Run& rival)
{
    constexpr int leastTicks = ticksPerSecond / 5;
    std::vector<Stretch> steps = stepsOfBoth(run, rival);
    std::vector<Stretch> telling;
    for (const int sign : {1, -1, 1, -1}) {
        const std::span<Stretch> row = maximumSubarray(steps, sign);
        if (row.empty())
            continue;
        Stretch whole{
            std::ranges::max(row, {}, [sign](const Stretch& step) { return sign * step.ticksLost; })
                .place,
            row.front().fromTick, row.back().toTick};
        for (Stretch& step : row)
            whole.ticksLost += std::exchange(step.ticksLost, 0);
        if (sign * whole.ticksLost >= leastTicks)
            telling.push_back(whole);
    }
    std::ranges::sort(telling, {}, &Stretch::fromTick);
    return telling;
}

} // namespace raymaze
