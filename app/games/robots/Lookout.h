#pragma once

#include "core/robots/RobotsState.h"

namespace raymaze {

/// Keeps track of the robots that the player has in sight, and of the one that their aim follows.
/// Sight goes all round, as it does from above. A robot is named by its index in the state.
class Lookout {
public:
    /// Looks round after a tick. Returns the robots that have come into sight after a while.
    std::vector<std::size_t> look(const RobotsState& state);
    /// The nearest comes first.
    const std::vector<std::size_t>& inSight() const { return m_inSight; }
    bool hasSeenOneLately(const RobotsState& state) const;

    /// Moves the aim on to the next robot in sight, and returns it.
    std::optional<std::size_t> aimAtNext();
    void releaseAim() { m_target.reset(); }
    /// Checks whether the aim has been moved on since the last tick.
    bool hasNewTarget() const { return m_hasNewTarget; }
    /// Turns a command towards the target and keeps its walk. Returns false without a target.
    bool steer(Command& command, const RobotsState& state) const;

private:
    std::vector<std::size_t> m_inSight;
    std::map<std::size_t, int> m_lastSeenAtTick;
    std::optional<std::size_t> m_target;
    bool m_hasNewTarget = false;
};

} // namespace raymaze
