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

    /// Returns the run, without any commands that came after the game had ended.
    const Run& run() const { return m_run; }
    int ticks() const { return int(m_run.commands.size()); }
    const Simulation& end() const { return m_checkpoints.back(); }
    Record result() const { return {ticks(), end().score()}; }

    /// Returns the game as it was after a number of ticks.
    Simulation at(int tick) const;

private:
    Run m_run;
    int m_ticksBetweenCheckpoints;
    std::vector<Simulation> m_checkpoints;
};

/// An earlier run that is replayed as a ghost beside a game in the same maze, tick for tick.
class Race {
public:
    /// `ticks` is how far the player's game has already come.
    explicit Race(std::shared_ptr<const Replay> rival, int ticks = 0);

    const Replay& rival() const { return *m_rival; }

    /// Advances the ghost after each of the player's ticks. Returns whether a split was added.
    bool follow(const World& player);
    /// Returns the player's lag at each door that both have opened, in hundredths of a second.
    const std::vector<std::int64_t>& splits() const { return m_splits; }

    /// Interpolates the ghost's position between two ticks. Returns nothing once it has finished.
    std::optional<Vec2> ghostAt(double shareOfTick) const;

private:
    std::shared_ptr<const Replay> m_rival;
    Simulation m_ghost;
    Vec2 m_ghostBefore;
    std::vector<std::int64_t> m_splits;
};

} // namespace raymaze
