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

} // namespace raymaze
