#pragma once

#include "app/devices/input/Steering.h"
#include "app/games/common/GameScreen.h"
#include "app/games/maze/Hud.h"
#include "app/games/maze/Listener.h"
#include "app/games/maze/MazeKeeper.h"
#include "app/games/maze/MazeNarrator.h"
#include "app/games/maze/Session.h"

#include <QPointer>

namespace raymaze {

/// Joins a session to the player's input, the HUD, the records and the panel of each phase.
class PlayScreen : public GameScreen {
    Q_OBJECT

public:
    PlayScreen(Settings& settings, Controls& controls, Mixer& mixer, MazeGameFactory createGame);
    ~PlayScreen() override;

    /// Shows the start panel.
    void load(const MazeSetup& setup, PlayContext context);
    void unload();
    const Session* session() const { return m_session.get(); }

    void perform(Action action);
    void pause();

    bool isMoving() const override;
    std::shared_ptr<const Scene> nextFrame(std::chrono::nanoseconds elapsed) override;

signals:
    /// In the same context.
    void courseRequested(const raymaze::Course& course);
    void watchRequested();

protected:
    void focusOutEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void beginAttempt();
    void saveIfRunning();
    void createHud();
    void present(const Cue& cue);
    void showPhase();
    void giveHint();
    void toggleLargeMap();
    void askToRestart();
    Panel* createStartPanel();
    Panel* createPausePanel();
    Panel* createResultPanel();
    std::optional<QPointF> playerOnScreen() const;

    Settings& m_settings;
    Controls& m_controls;
    Mixer& m_mixer;
    MazeGameFactory m_createGame;
    Steering m_steering;
    std::unique_ptr<Session> m_session;
    std::optional<MazeKeeper> m_keeper;
    std::optional<Listener> m_listener;
    std::optional<MazeNarrator> m_narrator;
    std::unique_ptr<Hud> m_hud;
    /// In place of the pause menu.
    bool m_showsLargeMap = false;
    QPointer<Panel> m_restartQuestion;
};

} // namespace raymaze
