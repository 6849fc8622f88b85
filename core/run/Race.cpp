#include "core/run/Race.h"

namespace raymaze {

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
