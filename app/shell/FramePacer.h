#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

namespace raymaze {

/// Says how much time a frame stands for, and when the next one is due. It reads no clock itself.
class FramePacer {
public:
    using Clock = std::chrono::steady_clock;

    /// Returns the time since the frame before, which is zero after a rest.
    Clock::duration beginFrame(Clock::time_point now)
    {
        const Clock::duration elapsed = now - m_lastFrame.value_or(now);
        m_lastFrame = now;
        return elapsed;
    }

    /// Time that passes without frames is not owed to the game.
    void rest() { m_lastFrame.reset(); }

    /// From deadline to deadline, so that a timer's whole milliseconds do not add up to a drift.
    /// After a late frame it does not hurry to catch up.
    Clock::time_point nextDeadline(Clock::time_point frameBegan, Clock::duration interval)
    {
        m_deadline = std::clamp(m_deadline + interval, frameBegan, frameBegan + interval);
        return m_deadline;
    }

private:
    std::optional<Clock::time_point> m_lastFrame;
    Clock::time_point m_deadline;
};

} // namespace raymaze
