#pragma once

#include "app/play/MazeGame.h"
#include "app/play/TickClock.h"
#include "core/run/Tape.h"

namespace raymaze {

class Settings;
struct Course;

/// A tape being shown through its player's eyes, from any moment and at any speed.
class Playback {
public:
    Playback(std::shared_ptr<const Tape> tape, const Course& course, const Settings& settings);

    const std::shared_ptr<const Tape>& tape() const { return m_tape; }
    const MazeGame& game() const { return *m_game; }
    int tick() const { return m_game->world().ticks; }
    bool isAtEnd() const { return tick() >= m_tape->ticks(); }

    void seek(int tick);
    /// Returns what happened on the way.
    Cues advance(std::chrono::nanoseconds elapsed, double speed);

    Moment moment() const;
    std::shared_ptr<const Scene> scene();

private:
    std::shared_ptr<const Tape> m_tape;
    const Settings& m_settings;
    std::unique_ptr<MazeGame> m_game;
    std::shared_ptr<Scene> m_scene;
    Player m_playerBefore;
    TickClock m_clock;
};

} // namespace raymaze
