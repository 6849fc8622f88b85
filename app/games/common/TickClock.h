#pragma once

#include "core/world/Command.h"

#include <algorithm>
#include <chrono>

namespace raymaze {

/// How far a maze or a board has come.
enum class Phase {
    Ready,
    Playing,
    Paused,
    Ending, ///< a maze is over, and the view fades while the player lets go of the keys
    Finished,
};

/// Turns real time into ticks, and loses none of it to rounding.
class TickClock {
public:
    void add(std::chrono::nanoseconds elapsed) { m_unspent += elapsed; }

    /// Adds the time of one frame, up to a limit, so that a game does not rush to catch up after a
    /// stall.
    void addFrame(std::chrono::nanoseconds elapsed, double speed = 1)
    {
        constexpr std::chrono::nanoseconds longestFrame = std::chrono::milliseconds(250);
        add(std::chrono::duration_cast<std::chrono::nanoseconds>(std::min(elapsed, longestFrame) *
                                                                 speed));
    }

    bool takeTick()
    {
        if (m_unspent < Ticks(1))
            return false;
        m_unspent -= Ticks(1);
        return true;
    }

    /// Returns the time that is left over, in ticks. It is under 1 once every tick has been taken.
    double ticksUnspent() const
    {
        return m_unspent / std::chrono::duration<double, Ticks::period>(1);
    }

private:
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, ticksPerSecond>>;

    std::common_type_t<Ticks, std::chrono::nanoseconds> m_unspent{};
};

} // namespace raymaze
