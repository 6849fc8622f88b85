#pragma once

#include "app/devices/input/Steering.h"
#include "app/games/common/GameScreen.h"
#include "app/games/maze/Hud.h"
#include "app/games/maze/Listener.h"
#include "app/games/maze/MapGuide.h"
#include "app/games/maze/MazeKeeper.h"
#include "app/games/maze/MazeNarrator.h"
#include "app/games/maze/Session.h"

namespace raymaze {

/// Joins a session to the player's input, the HUD, the records and the panel of each phase.
class PlayScreen : public AttemptScreen {
    Q_OBJECT

public:
    PlayScreen(Settings& settings, Controls& controls, Mixer& mixer, MazeGameFactory createGame);
    ~PlayScreen() override;

    /// Shows the start panel.
    void load(const MazeSetup& setup, PlayContext context);
    void unload() override;
    const Session* session() const { return m_session.get(); }
    /// Goes on after lockRequested(), through the lock if its board was solved.
    void returnFromLock();

    void perform(Action action) override;
    void pause() override;

    bool isMoving() const override;
    std::shared_ptr<const Scene> nextFrame(std::chrono::nanoseconds elapsed) override;
    Soundtrack soundtrack() const override;

signals:
    /// Asks for another game in this screen's context.
    void courseRequested(const raymaze::Course& course);
    void watchRequested();
    /// Asks for a lock's board to be shown, while this screen waits.
    void lockRequested(const raymaze::UncannyGame& board, const raymaze::PlayContext& context);

protected:
    void focusOutEvent(QFocusEvent* event) override;

private:
    Phase phase() const override { return m_session->phase(); }
    int ticksAtStake() const override;
    void play() override { m_session->play(); }
    void restart() override { m_session->restart(); }
    void showPhase() override;

    void beginAttempt();
    void showFloor();
    void saveIfRunning();
    void createHud();
    void present(const Cue& cue);
    void giveHint();
    void toggleLargeMap();
    void showPause();
    void openLock(Square lock);
    void showPictures();
    /// Generates the next puzzle maze in the background, so that Next need not wait for it.
    void prepareNextMaze() const;
    ReadyPanel* createStartPanel();
    Panel* createResultPanel();
    std::optional<QPointF> playerOnScreen() const;

    Settings& m_settings;
    MazeGameFactory m_createGame;
    Steering m_steering;
    std::unique_ptr<Session> m_session;
    std::optional<MazeKeeper> m_keeper;
    std::optional<Listener> m_listener;
    std::optional<MapGuide> m_guide;
    std::optional<MazeNarrator> m_narrator;
    std::unique_ptr<Hud> m_hud;
    /// What the player looks at while the game is paused.
    enum class PauseView { Menu, LargeMap, Signs, Lock, Choice };
    PauseView m_pauseView = PauseView::Menu;
};

} // namespace raymaze
