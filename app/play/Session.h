#pragma once

#include "app/play/Guidance.h"
#include "app/play/MazeGame.h"
#include "app/play/TickClock.h"
#include "core/course/Par.h"
#include "core/maze/Stranding.h"
#include "core/run/Race.h"

#include <QObject>

namespace raymaze {

class CommandSource;
class Settings;

/// A course being played, attempt after attempt: it turns real time into ticks, and ticks into
/// scenes.
class Session : public QObject {
    Q_OBJECT

public:
    enum class Phase {
        Ready,
        Playing,
        Paused,
        Ending, ///< the game is over, and the view fades while the player lets go of the keys
        Finished,
    };

    /// The course's maze must be playable.
    Session(const Course& course, MazeGameFactory createGame, CommandSource& commands,
            const Settings& settings);

    const Course& course() const { return m_course; }
    const MazeGame& game() const { return *m_game; }
    std::optional<Par> par() const { return parOf(m_course, *m_run.start.maze); }
    /// This attempt so far.
    const Run& run() const { return m_run; }
    bool isAssisted() const { return m_run.start.isAssisted(); }
    /// Of this attempt, if it keeps a record.
    std::optional<QString> recordName() const;
    Phase phase() const { return m_phase; }

    /// Starts or resumes.
    void play();
    void pause();
    /// A new attempt, which runs at once.
    void restart();

    /// For this attempt, before its first tick. Null for none.
    void setRival(std::shared_ptr<const Replay> rival);
    const std::optional<Race>& race() const { return m_race; }
    /// Returns whether there was one to give. A stranded player gets the pause menu instead.
    bool giveHint();
    /// Whether no way to the exit is left in this attempt.
    bool isStranded() const { return m_strandedAtTick.has_value(); }

    void advance(std::chrono::nanoseconds elapsed);
    FrameTime moment() const;
    Guidance guidance() const;
    std::shared_ptr<const Scene> scene();

signals:
    void phaseChanged();
    /// game() is another object now. The old one lives until this returns.
    void gameReplaced();
    void splitTaken(qint64 hundredthsBehind);
    void cued(const raymaze::Cue& cue);

private:
    RunStart freshStart(std::shared_ptr<const Maze> maze) const;
    void tick();
    void watchForStranding();
    void enter(Phase phase);

    Course m_course;
    MazeGameFactory m_createGame;
    CommandSource& m_commands;
    const Settings& m_settings;
    Run m_run;
    std::unique_ptr<MazeGame> m_game;
    std::shared_ptr<Scene> m_scene;
    Player m_playerBefore;
    std::optional<Race> m_race;
    std::optional<Stranding> m_stranding;
    std::optional<int> m_strandedAtTick;
    std::vector<Square> m_hint;
    int m_hintEndTick = 0;
    Phase m_phase = Phase::Ready;
    /// While the game ends, it holds the time since the last tick.
    TickClock m_clock;
};

} // namespace raymaze
