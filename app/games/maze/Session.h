#pragma once

#include "app/games/common/TickClock.h"
#include "app/games/maze/MazeGame.h"
#include "core/base/Square.h"
#include "core/course/Par.h"
#include "core/course/SavedGame.h"
#include "core/maze/Solver.h"
#include "core/run/Replay.h"
#include "render/scenery/MazeScene.h"

#include <QObject>

#include <optional>
#include <vector>

namespace raymaze {

class CommandSource;
class Settings;

/// The hint's trail and the ghost, which are drawn on top of the game.
struct Guidance {
    std::vector<Square> hint;
    float hintStrength = 0; ///< fades from 1
    std::optional<Vec2> ghost;
};

/// The slow preparations for playing a maze. They may be made on any thread.
struct MazeSetup {
    /// The course's maze must be playable. A run of another maze is left out.
    static MazeSetup of(const Course& course, std::shared_ptr<const SavedGame> saved = nullptr,
                        const Run* rival = nullptr, const ProgressCallback& reportProgress = {});

    Course course;
    RunStart start;
    /// Par::basisOf() the maze, if the course has a par.
    int parBasis = 0;
    /// That of the maze in which play begins or goes on. Null if nobody can get stranded there.
    std::shared_ptr<const Stranding> stranding;

    /// The game that is taken up again, if any, and its run played through.
    std::shared_ptr<const SavedGame> saved;
    std::shared_ptr<const Replay> progress;
    /// The recorded run to beat, if any.
    std::shared_ptr<const Replay> rival;
};

/// A course being played, attempt after attempt: it turns real time into ticks, and ticks into
/// scenes.
class Session : public QObject {
    Q_OBJECT

public:
    Session(const MazeSetup& setup, MazeGameFactory createGame, CommandSource& commands,
            const Settings& settings, const PictureFilter& isSharp = {});

    const Course& course() const { return m_course; }
    const MazeGame& game() const { return *m_game; }
    int parBasis() const { return m_parBasis; }
    std::optional<Par> par() const;
    /// Returns the recording of this attempt so far.
    const Run& run() const { return m_run; }
    bool isAssisted() const { return m_run.start.isAssisted(); }
    /// Checks whether a setting helps the player, so that the next tick makes the run assisted.
    bool hasHelpFromSettings() const;
    /// Returns the name under which this attempt's record is kept, if it has one.
    std::optional<QString> recordName() const;
    Phase phase() const { return m_phase; }

    /// Starts or resumes the game.
    void play();
    void pause();
    /// Begins a new attempt, which runs at once.
    void restart();

    /// Sets the run that this attempt races against. Null means none.
    void setRival(std::shared_ptr<const Replay> rival);
    const std::optional<Race>& race() const { return m_race; }
    /// Lays a hint's trail, and returns whether it did. A stranded player gets the pause menu
    /// instead.
    bool giveHint();
    /// Returns the idea of a puzzle maze in words, and a null text for any other maze.
    LiveText clue() const;
    /// Whether no way to the exit is left in this attempt.
    bool isStranded() const { return m_strandedAtTick.has_value(); }
    /// Opens the lock at which the game has paused. That takes a tick, so that it is part of the
    /// run at once.
    void unlock(bool hadHelp);
    /// Performs one of the game's own actions, with the next tick.
    void perform(Action action);
    /// Takes one of the upgrades for which the game has paused, and goes on.
    void choose(int index);
    /// Builds the scene anew, with those pictures sharp that the filter lets through.
    void showPictures(const PictureFilter& isSharp);

    void advance(std::chrono::nanoseconds elapsed);
    FrameTime moment() const;
    Guidance guidance() const;
    std::shared_ptr<const Scene> scene();

signals:
    void phaseChanged();
    /// Play begins or is taken up again. game() may be another object now, and the old one lives
    /// until this returns.
    void attemptBegun();
    /// The game has gone on into another maze.
    void floorBegun();
    void splitTaken(qint64 hundredthsBehind);
    void cued(const raymaze::Cue& cue);
    /// The player has pushed against a lock. The game pauses as soon as this returns.
    void lockReached(raymaze::Square lock);

private:
    RunStart freshStart() const;
    /// Builds what belongs to the game's maze, if that is another now. Returns whether it is.
    bool followMaze();
    bool robotsWait() const;
    void tick();
    void tickInPause();
    void watchForStranding();
    void enter(Phase phase);

    Course m_course;
    MazeGameFactory m_createGame;
    CommandSource& m_commands;
    const Settings& m_settings;
    RunStart m_start;
    Run m_run;
    std::unique_ptr<MazeGame> m_game;
    std::shared_ptr<const Maze> m_mazeShown;
    PictureFilter m_isSharp;
    std::shared_ptr<Scene> m_scene;
    std::optional<Race> m_race;
    int m_parBasis;
    std::shared_ptr<const Stranding> m_stranding;
    std::optional<int> m_strandedAtTick;
    std::size_t m_sealsStanding = 0;
    std::vector<Square> m_hint;
    int m_hintEndTick = 0;
    /// What the next command asks for besides steering.
    Command m_pending;
    /// Time stands still, because the player does nothing.
    bool m_isWaiting = false;
    Phase m_phase = Phase::Ready;
    /// While the game ends, it holds the time since the last tick.
    TickClock m_clock;
};

} // namespace raymaze
