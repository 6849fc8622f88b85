#pragma once

#include "core/run/Replay.h"

namespace raymaze {

/// An earlier run that goes along with a game in the same maze, tick for tick.
class Race {
public:
    /// The game has had so many ticks already.
    explicit Race(std::shared_ptr<const Replay> rival, int ticks = 0);

    const Replay& rival() const { return *m_rival; }

    /// After each of the player's ticks. Returns whether that has added a split.
    bool follow(const World& player);
    /// For each door that both have opened, the hundredths of a second by which the player was
    /// later.
    const std::vector<std::int64_t>& splits() const { return m_splits; }

    /// Between its last two ticks. Nothing once it has finished.
    std::optional<Vec2> ghostAt(double shareOfTick) const;

private:
    std::shared_ptr<const Replay> m_rival;
    Simulation m_ghost;
    Vec2 m_ghostBefore;
    std::vector<std::int64_t> m_splits;
};

} // namespace raymaze
