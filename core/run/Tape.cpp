#include "core/run/Tape.h"

namespace raymaze {
namespace {

constexpr int mostTapeStops = 60;

} // namespace

Tape::Tape(Run run, const std::atomic<bool>* stop)
    : m_run(std::move(run))
    , m_ticksBetweenStops(std::max(ticks() / mostTapeStops, 5 * ticksPerSecond))
{
    Simulation game(m_run.start);
    for (const Command command : m_run.commands) {
        if (game.world().outcome != Outcome::Unfinished || (stop && *stop))
            break;
        if (game.world().ticks % m_ticksBetweenStops == 0)
            m_stops.push_back(game);
        game.advance(command);
    }
    m_run.commands.resize(game.world().ticks);
    m_stops.push_back(std::move(game));
}

Simulation Tape::at(int tick) const
{
    if (tick >= ticks())
        return end();
    Simulation game = m_stops[std::max(tick, 0) / m_ticksBetweenStops];
    while (game.world().ticks < tick)
        game.advance(m_run.commands[game.world().ticks]);
    return game;
}

} // namespace raymaze
