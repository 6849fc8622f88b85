#pragma once

#include "core/base/ProgressCallback.h"
#include "core/base/Records.h"
#include "core/run/Run.h"

namespace raymaze {

/// A run that has been played through once, so that its result is known and any moment of it is
/// quick to reach.
class Replay {
public:
    /// The run's maze must be playable. If `reportProgress` says to stop, the replay ends there.
    explicit Replay(Run run, const ProgressCallback& reportProgress = {});

    /// Without the commands that came after its end.
    const Run& run() const { return m_run; }
    int ticks() const { return int(m_run.commands.size()); }
    const Simulation& end() const { return m_checkpoints.back(); }
    Record result() const { return {ticks(), end().score()}; }

    /// After so many ticks.
    Simulation at(int tick) const;

private:
    Run m_run;
    int m_ticksBetweenCheckpoints;
    std::vector<Simulation> m_checkpoints;
};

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
