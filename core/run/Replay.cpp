#include "core/run/Replay.h"

namespace raymaze {
namespace {

constexpr int mostCheckpoints = 60;
constexpr int ticksBetweenReports = 30;

} // namespace

Replay::Replay(Run run, const ProgressCallback& reportProgress)
    : m_run(std::move(run))
    , m_ticksBetweenCheckpoints(std::max(ticks() / mostCheckpoints, 5 * ticksPerSecond))
{
    Simulation game(m_run.start);
    for (const Command command : m_run.commands) {
        if (game.world().outcome != Outcome::Unfinished)
            break;
        const int tick = game.world().ticks;
        if (tick % ticksBetweenReports == 0 && !mayGoOn(reportProgress, tick, ticks()))
            break;
        if (tick % m_ticksBetweenCheckpoints == 0)
            m_checkpoints.push_back(game);
        game.advance(command);
    }
    m_run.commands.resize(game.world().ticks);
    m_checkpoints.push_back(std::move(game));
}

Simulation Replay::at(int tick) const
{
    if (tick >= ticks())
        return end();
    Simulation game = m_checkpoints[std::max(tick, 0) / m_ticksBetweenCheckpoints];
    while (game.world().ticks < tick)
        game.advance(m_run.commands[game.world().ticks]);
    return game;
}

} // namespace raymaze
