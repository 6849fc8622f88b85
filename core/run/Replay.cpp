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

Race::Race(std::shared_ptr<const Replay> rival, int ticks)
    : m_rival(std::move(rival))
    , m_ghost(m_rival->at(ticks))
    , m_ghostBefore(m_ghost.world().player.position)
{}

bool Race::follow(const World& player)
{
    m_ghostBefore = m_ghost.world().player.position;
    if (const int tick = m_ghost.world().ticks; tick < m_rival->ticks())
        m_ghost.advance(m_rival->run().commands[tick]);
    if (m_ghost.world().hasJust(WorldEvent::Kind::Teleported))
        m_ghostBefore = m_ghost.world().player.position;
    const std::map<Square, int>& theirs = m_rival->end().world().doorOpenedAtTick;
    for (const auto& [door, tick] : player.doorOpenedAtTick) {
        if (tick == player.ticks && theirs.contains(door)) {
            m_splits.push_back(hundredthsIn(tick) - hundredthsIn(theirs.at(door)));
            return true;
        }
    }
    return false;
}

std::optional<Vec2> Race::ghostAt(double shareOfTick) const
{
    if (m_ghost.world().ticks == m_rival->ticks())
        return std::nullopt;
    return between(m_ghostBefore, m_ghost.world().player.position, shareOfTick);
}

} // namespace raymaze
